//! The zips that the workshop opens. `tests/web/workshop.test.ts` has the rest of it.

use crate::support::*;
use delvers_workshop::unzip;

const MANIFEST: (&str, &[u8]) = ("bog/mod.yaml", b"id: bog");

#[test]
fn a_zip_keeps_its_readme_and_loses_its_wrapper_and_clutter() {
    let files = unzip(&zip(&[MANIFEST, ("bog/README.md", b"hi"), ("bog/.git/config", b""), ("__MACOSX/bog/._a", b"")]));
    assert_eq!(files.unwrap(), [("mod.yaml".into(), b"id: bog".to_vec()), ("README.md".to_owned(), b"hi".to_vec())]);
}

#[test]
fn a_zip_that_is_too_large_or_no_mod_is_refused() {
    let names: Vec<String> = (0..2_001).map(|number| format!("{number}.yaml")).collect();
    let bomb = zip(&[MANIFEST, ("bog/a.yaml", &vec![0; 33 << 20])]);
    // The same, declaring a size of 1 MB.
    let mut liar = bomb.clone();
    let size = liar.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap() + 24;
    liar[size..size + 4].copy_from_slice(&(1u32 << 20).to_le_bytes());
    for (bytes, cause) in [
        (bomb, "more than 32 MB"),
        (liar, "a.yaml is damaged"),
        (zip(&names.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>()), "more than 2000 files"),
        (zip(&[MANIFEST, ("../a.yaml", b"")]), "leads outside"),
        (zip(&[("a.yaml", b"")]), "no mod.yaml"),
        (b"PK".into(), "cut short"),
    ] {
        assert!(unzip(&bytes).is_err_and(|refusal| refusal.contains(cause)), "{cause}");
    }
}
