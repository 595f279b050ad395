//! A SCORM 1.2 package. [`crate::course`] is what its page tells the platform.

use super::xml;

/// `page` is the single file, set to open on the lesson.
pub fn package(title: &str, page: &str) -> Option<Vec<u8>> {
    // SCORM 1.2 allows a title of 200 characters.
    let title = xml(&title.chars().take(200).collect::<String>());
    let manifest = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="posttest-lesson" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>{title}</title>
<item identifier="lesson" identifierref="page"><title>{title}</title></item></organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
<file href="index.html"/></resource></resources>
</manifest>
"#
    );
    super::zip([("imsmanifest.xml", manifest.as_bytes()), ("index.html", page.as_bytes())])
}
