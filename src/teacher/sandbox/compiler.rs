//! Compiles a student's program with `rustc` alone, so no build script or macro of theirs runs.

use super::library::CRATES;
use super::{End, Library, Run, Sandbox, Task};
use crate::teacher::programs::Program;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const COMPILER_SECONDS: u32 = 60;
const COMPILER_MIB: u64 = 4096;

/// Builds and runs one program, in a folder of its own.
pub struct Compiler<'a> {
    pub sandbox: Sandbox,
    /// How much memory the program gets when it runs.
    pub program_mib: u64,
    pub library: &'a Library,
    pub program: &'a Program,
    pub folder: &'a Path,
}

impl Compiler<'_> {
    /// Where the program's files are.
    pub fn code(&self) -> PathBuf {
        self.folder.join("code")
    }

    fn built(&self) -> PathBuf {
        self.folder.join("built")
    }

    fn executable(&self) -> PathBuf {
        self.built().join(format!("program{EXE_SUFFIX}"))
    }

    /// Compiles with these further flags. Its manifest is not read, so two editions are tried.
    pub fn compile(&self, flags: &[&str]) -> io::Result<Run> {
        fs::create_dir_all(self.built())?;
        let newest = self.compile_as("2024", flags)?;
        let older = (newest.end == End::Exit(1)).then(|| self.compile_as("2021", flags));
        let older = older.transpose()?.filter(|it| it.end == End::Exit(0));
        Ok(older.unwrap_or(newest))
    }

    fn compile_as(&self, edition: &str, flags: &[&str]) -> io::Result<Run> {
        let mut args: Vec<OsString> = vec!["--edition".into(), edition.into()];
        for name in CRATES {
            let file = self.library.folder.join(format!("lib{name}.rlib"));
            args.extend(with_crate(name, &file));
        }
        if let Some(name) = &self.program.library {
            let file = self.built().join(format!("lib{name}.rlib"));
            let own = [&args[..], &["--crate-type=rlib".into()]].concat();
            let run = self.rustc("src/lib.rs", name, &file, own)?;
            if run.end != End::Exit(0) {
                return Ok(run);
            }
            args.extend(with_crate(name, &file));
        }
        args.extend(flags.iter().map(OsString::from));
        self.rustc(&self.program.main, "program", &self.executable(), args)
    }

    fn rustc(
        &self,
        source: &str,
        name: &str,
        output: &Path,
        mut args: Vec<OsString>,
    ) -> io::Result<Run> {
        let source = self.code().join(source);
        let flags =
            "-A warnings -C strip=symbols -C codegen-units=1 -C embed-bitcode=no --color never";
        args.extend(flags.split(' ').map(OsString::from));
        args.extend([
            format!("--crate-name={name}").into(),
            "-o".into(),
            output.into(),
        ]);
        args.extend(["-L".into(), self.library.folder.clone().into()]);
        // `rustc` takes a name that starts with `-` for a flag, and with `@` for a file of flags.
        let file = source.file_name().unwrap_or_default();
        args.push(match file.to_string_lossy().starts_with(['-', '@']) {
            true => Path::new(".").join(file).into(),
            false => file.into(),
        });
        let [bin, lib] = ["bin", "lib"].map(|name| self.library.sysroot.join(name));
        self.sandbox.run(&Task {
            program: self.library.rustc(),
            args,
            // What Cargo would set, and clap's macros read.
            variables: vec![
                ("CARGO_PKG_NAME", name.into()),
                ("CARGO_PKG_VERSION", "0.1.0".into()),
                ("CARGO_PKG_AUTHORS", "".into()),
                ("CARGO_PKG_DESCRIPTION", "".into()),
                ("CARGO_MANIFEST_DIR", self.code().into()),
                ("TMPDIR", self.built().into()),
            ],
            folder: source.parent().unwrap_or(self.folder).to_owned(),
            reads: vec![bin, lib, self.library.folder.clone(), self.code()],
            writes: vec![self.built()],
            may_start_programs: true,
            seconds: COMPILER_SECONDS,
            memory_mib: COMPILER_MIB,
        })
    }

    /// The task of running what was compiled.
    pub fn task(&self, args: &[String], seconds: u32) -> Task {
        Task {
            program: self.executable(),
            args: args.iter().map(OsString::from).collect(),
            variables: vec![
                ("TURTLE_TRAILS_NO_WINDOW", "1".into()),
                ("TMPDIR", self.code().into()),
            ],
            folder: self.code(),
            reads: vec![self.executable()],
            seconds,
            memory_mib: self.program_mib,
            ..Task::default()
        }
    }
}

fn with_crate(name: &str, file: &Path) -> [OsString; 2] {
    let mut value = OsString::from(format!("{name}="));
    value.push(file);
    ["--extern".into(), value]
}
