//! Answers the page's requests natively, one a line, to compare with the WebAssembly.

fn main() {
    for request in std::io::stdin().lines().map_while(Result::ok) {
        println!("{}", pages::answer(&request).replace('\n', ""));
    }
}
