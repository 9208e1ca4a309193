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
                "<tr><td><code>{name}</code><br>{title}</td>\
             <td><pre>{example}</pre></td><td><pre>{lists}</pre></td></tr>\n"
            )
        },
    );
    format!(
        "<div class=\"table-wrapper\"><table class=\"forms\">\n\
         <thead><tr><th>Form</th><th>Example</th><th>Neighbours</th></tr></thead>\n{}\
         </table></div>",
        String::from_iter(rows)
    )
}
