//! `mazestep completions`.
//!
//! The first word is a command or a FILE, and flags may follow a FILE. Only clap's script for bash
//! handles that, so the scripts for the other shells are patched here.

use clap::Command;
use clap_complete::Shell;

pub(super) fn script(shell: Shell, program: Command) -> String {
    let commands: Vec<String> = program
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .chain(["help".to_owned()])
        .collect();
    match shell {
        Shell::Zsh => zsh(&program, &commands),
        Shell::Fish => {
            let usual = r#"-n "__fish_mazestep_needs_command" -"#;
            let no_command =
                format!(r#"-n "not __fish_seen_subcommand_from {}" -"#, commands.join(" "));
            ["l", "s"].iter().fold(generated(shell, program), |script, flag| {
                script.replace(&format!("{usual}{flag} "), &format!("{no_command}{flag} "))
            })
        }
        Shell::Elvish => generated(shell, program).replace(
            "if (str:has-prefix $word '-') {",
            &format!("if (not (has-value [{}] $word)) {{", commands.join(" ")),
        ),
        Shell::PowerShell => generated(shell, program).replace(
            "$element.Value.StartsWith('-')",
            &format!("$element.Value -cnotin '{}'", commands.join("', '")),
        ),
        _ => generated(shell, program),
    }
}

/// Uses one zsh function to complete the commands, and another for the stepper's arguments.
fn zsh(program: &Command, commands: &[String]) -> String {
    let stepper = Command::new("mazestep-stepper")
        .args(program.get_arguments().cloned())
        .groups(program.get_groups().cloned());
    let stepper = generated(Shell::Zsh, stepper);
    let function = stepper.split_inclusive('\n').skip_while(|line| !line.starts_with("_mazestep"));
    let function: String = function.take_while(|line| !line.starts_with('}')).collect();
    let choice = format!(
        "{function}}}

_mazestep() {{
    if (( CURRENT == 2 )) || [[ $words[2] != ({}) ]]; then
        local ret=1
        (( CURRENT == 2 )) && _mazestep_commands && ret=0
        _mazestep-stepper && ret=0
        return ret
    fi
",
        commands.join("|")
    );
    let commands = Command::new("mazestep").subcommands(program.get_subcommands().cloned());
    let script = generated(Shell::Zsh, commands).replacen("_mazestep() {\n", &choice, 1);
    // With two colons, a list of files would take every later word, flags included.
    script.replace("\n'*::", "\n'*:")
}

/// clap_complete panics if its writer fails, so it writes to memory.
fn generated(shell: Shell, mut command: Command) -> String {
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
