//! Which codec reads a text.

use super::census::Census;
use super::codec::{Codec, Found};
use super::error::Fault;
use super::reader::Reader;
use super::{
    Format, ReadOptions, circuit, decoration, east_south, frame, list, matrix, movingai, picture,
    png, posts, pyamaze, rock,
};

/// Whether a text with this census is meant as a format, however broken.
type Claims = fn(&Census<'_>, &ReadOptions) -> bool;

/// In the order in which they are asked. `Picture` takes whatever text is left.
const CLAIMANTS: [(Format, Claims); 6] = [
    (Format::MovingAi, movingai::claims),
    (Format::Pyamaze, pyamaze::claims),
    (Format::EastSouth, east_south::claims),
    (Format::Posts, posts::claims),
    (Format::Rock, rock::claims),
    (Format::Circuit, circuit::claims),
];

pub(super) fn of(format: Format) -> &'static Codec {
    match format {
        Format::MovingAi => &movingai::CODEC,
        Format::EastSouth => &east_south::CODEC,
        Format::Posts => &posts::CODEC,
        Format::Rock => &rock::CODEC,
        Format::Circuit => &circuit::CODEC,
        Format::Matrix => &matrix::CODEC,
        Format::Picture => &picture::CODEC,
        Format::Png => &png::CODEC,
        Format::Pyamaze => &pyamaze::CODEC,
    }
}

fn detect(text: &str, options: &ReadOptions) -> Format {
    let claimed = || {
        let census = Census::of(text);
        CLAIMANTS.into_iter().find(|(_, claims)| claims(&census, options)).map(|(format, _)| format)
    };
    let is_list = || list::all(text).iter().any(|list| list.is_nested);
    options.format.or_else(|| claimed().filter(|_| !is_list())).unwrap_or(Format::Picture)
}

/// What the text of one maze holds, in the format that it is meant as.
pub(super) fn find(text: &str, reader: &mut Reader<'_>) -> Result<Found, Fault> {
    let text = decoration::strip(frame::unfence(text, reader)?, reader)?;
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty"));
    }
    let format = detect(text, reader.options);
    reader.remarks.origin.format = Some(format);
    (of(format).read)(text, reader)
}
