use super::*;

#[test]
fn a_roster_is_read_as_each_system_saves_it() {
    let utf16: Vec<u8> =
        "\u{feff}\"Last Name\"\t\"First Name\"\t\"Username\"\r\n\"Núñez\"\t\"Zoë\"\t\"zn\"\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
    for (text, expected) in [
        (&b"Ann Lee\r\n\r\n  Doe,  Jane \r\n"[..], "Ann Lee|Doe, Jane"),
        (b"Name\nDoe, Jane\n", "Doe, Jane"),
        (
            b"Student,ID\n    Points Possible,\n\"Lee, Ann\",7\n\"Lee, Ann\",9\n\"Li, Bo\",8\n",
            "Lee, Ann (7)|Lee, Ann (9)|Li, Bo",
        ),
        (b"\xef\xbb\xbfEmail;Surname;First name\na@b;Lee;Ann\n;;\n", "Ann Lee"),
        (b"sep=;\nCS 101, autumn\n\nname;id\nAnn;1\n", "Ann"),
        (b"Class 7B\n```\nName\nAnn\n```\n", "Ann"),
        (b"Lee, Ann\nStudent, Test\nLi, Bo\n", "Lee, Ann|Li, Bo"),
        (&utf16, "Zoë Núñez"),
        (b"Ann Lee\nann lee\n", "Ann Lee (line 1)|ann lee (line 2)"),
        (b"../up\nCON\na\x1b[2Jb", "_up|_CON|a_[2Jb"),
    ] {
        assert_eq!(Roster::read(text, None).unwrap().folders.join("|"), expected);
    }
    for (text, cause) in [
        (&b"Ann\nJos\xe9\n"[..], "line 2 is not UTF-8"),
        (b"Ann Lee,17\n", "no heading"),
        (b"name\n", "no names"),
        (b"name,id\nAnn,1\nAnn,1\n", "lines 2 and 3"),
        (b"..\n", "line 1"),
    ] {
        let why = Roster::read(text, None).err().unwrap();
        assert!(why.contains(cause), "{why}");
    }
}

fn names(text: &str, chosen: Option<&str>) -> Result<String, String> {
    Roster::read(text.as_bytes(), chosen).map(|roster| roster.folders.join("|"))
}

#[test]
fn the_separator_the_letter_case_and_empty_rows_change_no_student() {
    for table in [
        "Students\nID,Name\n1,Ann Lee\n2,Bo Li",
        "Course,CS 101\nName,Autumn\nID,Student\n1,Ann Lee\n2,Bo Li\n,Average",
        "Student #,Student Full Name\n1,Ann Lee\n2,Bo Li",
        "Student Last Name,Student First Name,Parent First Name\nLee,Ann,Jo\nLi,Bo,Xi\nStudent,Test,",
        "Last Name,Preferred First Name,Username\nLee,Ann,al\nLi,Bo,bl\nMay,Pat,pm_previewuser",
        "Name,Vorname\nLee,Ann\nLi,Bo",
        "identifier,github_username,name\nAnn Lee,al,\nBo Li,bl,xX_bo_Xx",
    ] {
        for separator in [",", ";", "\t"] {
            for gap in ["\n", "\r\n\r\n", "\n,,\n", "\r"] {
                let saved = table.replace('\n', gap).replace(',', separator);
                assert_eq!(names(&saved, None).as_deref(), Ok("Ann Lee|Bo Li"), "{saved:?}");
                assert_eq!(
                    names(&saved.to_uppercase(), None).as_deref(),
                    Ok("ANN LEE|BO LI"),
                    "{saved:?}"
                );
            }
        }
    }
    assert_eq!(names("Given, Sarah\nLi, Bo", None).unwrap(), "Given, Sarah|Li, Bo");
    assert_eq!(names("Ann Lee\nBo Li\nAnn Lee 2", None).unwrap(), "Ann Lee|Bo Li|Ann Lee 2");
}

#[test]
fn what_may_be_misread_is_refused_until_the_columns_are_named() {
    for (text, cause) in [
        ("Name\nAnn\n\"Bo\nCy\n", "line 3 has a quote"),
        ("Name,ID\n\"Ann,1\n\"Bo\",2\n", "line 2 has a quote"),
        ("Name,ID\nLee, Ann,1\n", "line 2 has more cells"),
        ("Name,ID,Grade\nLee, Ann,1,\n", "line 2 has more cells"),
        ("CS 101\n\nAnn Lee\nBo Li\n", "line 1 does not look like a name"),
        ("Ann Lee\nBo Li\n2 students\n", "line 3 does not look like a name"),
        ("Voornaam;Achternaam\nAnn;Lee\n", "--name-column"),
        ("Student #\n101\n", "--name-column"),
        ("Name;Roepnaam\nLee;Ann\n", "--name-column"),
    ] {
        let why = names(text, None).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
    assert_eq!(
        names("Klas 4\nAchternaam;Voornaam\nLee;Ann\n", Some("voornaam, Achternaam")).unwrap(),
        "Ann Lee"
    );
    assert_eq!(names("\"Who, exactly\",X\nAnn,1\n", Some("Who, exactly")).unwrap(), "Ann");
    assert!(names("Name\nAnn\n", Some("Pupil")).unwrap_err().contains("Pupil"));
}

#[test]
fn a_grade_is_written_as_the_file_writes_numbers_and_nothing_else_changes() {
    for (before, after) in [
        ("Name,HW\r\nAnn,\r\n\r\nBo,1\r\n", "Name,HW\r\nAnn,6.67\r\n\r\nBo,1\r\n"),
        ("sep=;\nName;HW;X\nAnn\nBo;;", "sep=;\nName;HW;X\nAnn;6,67\nBo;;"),
        ("Name;HW;Max\nAnn;;10.00\nBo;;", "Name;HW;Max\nAnn;6.67;10.00\nBo;;"),
        (
            "Name,Note,HW,Max\nAnn,\"a \"\"b\"\",\nc\",,\"10,00\"\nBo",
            "Name,Note,HW,Max\nAnn,\"a \"\"b\"\",\nc\",\"6,67\",\"10,00\"\nBo",
        ),
        (
            "\u{feff}\"Name\"\t\"HW\"\n\"Zoë\u{a0}Li\"\t\"\"\nBo",
            "\u{feff}\"Name\"\t\"HW\"\n\"Zoë\u{a0}Li\"\t\"6.67\"\nBo",
        ),
    ] {
        let roster = Roster::read(before.as_bytes(), None).unwrap();
        let filled = Gradebook::of(&roster, "hw")
            .ok()
            .and_then(|book| book.filled(&[Some(6.67), None]).ok());
        assert_eq!(String::from_utf8(filled.unwrap()).unwrap(), after);
    }
    let roster = Roster::read(b"Name,HW1 (5),HW10 (6),Grade,Grade scale\nAnn,,,,", None).unwrap();
    let heading = |wanted| Gradebook::of(&roster, wanted).ok().map(|book| book.heading());
    assert_eq!(["HW", "HW2", "Name"].map(heading), [None, None, None]);
    assert_eq!(
        ["HW1", "HW10", "Grade"].map(|wanted| heading(wanted).unwrap()),
        ["`HW1 (5)`", "`HW10 (6)`", "`Grade`"]
    );
}

#[test]
fn a_column_is_found_by_whole_words_and_gives_its_points() {
    for (table, expected) in [
        ("Name,HW10 (2)\nAnn,", None),
        ("Name,HW1 Maze (1),HW1 Bonus (2)\nAnn,", None),
        ("Name,HW1 Maze (1)\nAnn,", Some(None)),
        ("Name,HW1 Bonus (2),HW1 (1)\n Points Possible,2,10.00\nAnn,", Some(Some(10.0))),
        ("Name,HW1 [Total Pts: 2.5 Score] |77\nAnn,", Some(Some(2.5))),
        ("Name,HW1 Points Grade <Numeric MaxPoints:20 Weight:5>\nAnn,", Some(Some(20.0))),
        ("Name,HW1,Maximum Grade\nAnn,,\"100,00\"", Some(Some(100.0))),
    ] {
        let roster = Roster::read(table.as_bytes(), None).unwrap();
        assert_eq!(
            Gradebook::of(&roster, "HW1").ok().map(|book| book.points()),
            expected,
            "{table}"
        );
    }
}
