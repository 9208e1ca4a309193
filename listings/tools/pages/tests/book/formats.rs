use engine::graph::read::{self, Choices, Form};

testkit::snapshots![forms];

/// The reader's forms, each with its example and what that is read as.
fn forms() -> String {
    // The commonest comes first.
    let first = read::FORMS.iter().position(|form| form.name == "edges").unwrap();
    let rows = read::FORMS[first..].iter().chain(&read::FORMS[..first]).map(
        |Form { name, title, example, .. }| {
            let choices =
                Choices { form: Some(name.to_string()), ..Choices::default() };
            let lists =
                read::graph(example, &choices).unwrap().first_lists().join("\n");
            let [example, lists] = [example, &*lists].map(|text| {
                text.replace('&', "&amp;")
                    .replace('<', "&lt;")
                    .replace('\n', "&#10;")
            });
            format!(
                "<div><p><code>{name}</code>: {title}</p>\
             <pre>{example}</pre><span>gives</span><pre>{lists}</pre></div>\n"
            )
        },
    );
    format!("<div class=\"forms\">\n{}</div>", String::from_iter(rows))
}
