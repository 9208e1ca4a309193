//! Plain observations on a rejected program. Each says only what its runs showed.

use crate::cases::answer::{Answer, Reading};
use crate::cases::{Case, Feature, Problem};
use crate::explaining::Explained;
use crate::run::Fault;
use crate::trials::{Bench, Omission, Trial, split_yes};

/// For a subtraction that overflowed.
pub const BELOW_ZERO: &str = "A subtraction went below zero in an unsigned type, such as \
                              usize, or out of range in a signed one.";

/// What a language says as a program fails, and what that means.
const MESSAGES: [(&str, &str); 3] = [
    ("attempt to subtract with", BELOW_ZERO),
    ("EOFError", "It tried to read past the end of the input."),
    (
        "FileNotFound",
        "It looked for a file that isn't there. The input comes on standard input.",
    ),
];

/// What our problems and their contest versions print when nothing is found.
const NO_ANSWERS: [&str; 4] = ["No Way!", "IMPOSSIBLE", "NO", "-1"];

/// A paragraph for each thing worth saying. If the cause is unknown, there is at least one.
pub fn remarks<P: Problem>(
    bench: &Bench<P>,
    proof: &Trial<P::Case>,
    cause_is_unknown: bool,
) -> Vec<String> {
    // Runs that were cut short count only if the verdict itself is a hang.
    let trials = Vec::from_iter(
        bench.trials.iter().filter(|t| proof.blew_up() || !t.is_cut_short),
    );
    let (right, wrong): (Vec<_>, Vec<_>) =
        trials.iter().partition(|t| t.means_well);

    let mut remarks = Vec::new();
    if cause_is_unknown && !wrong.is_empty() {
        let noun = P::Case::NOUN;
        let count = format!(
            "Your program fails on {} of the {} {noun}s tried.",
            wrong.len(),
            trials.len()
        );
        let manner = how_it_fails(bench.problem, proof, &right, &wrong);
        // With a part left out, the numbers printed are not those that it compares.
        let manner =
            manner.filter(|_| bench.omission.is_none() || proof.ran_away());
        remarks.push(Vec::from_iter([count].into_iter().chain(manner)).join(" "));
        remarks.extend(in_common(&bench.problem.features(), proof, &right, &wrong));
    }
    let said = MESSAGES.iter().filter(|(sign, _)| proof.run.stderr.contains(sign));
    remarks.extend(said.map(|(_, meaning)| meaning.to_string()));
    match other_format(bench, &right) {
        Some(format) => remarks.push(format),
        None => remarks.extend(layout(bench.problem, &trials, wrong.is_empty())),
    }
    remarks
}

/// How answers that are right as far as they go take the shape of another problem's.
fn other_format<P: Problem>(
    bench: &Bench<P>,
    right: &[&Trial<P::Case>],
) -> Option<String> {
    let misshapen = || right.iter().filter(|t| t.fault == Some(Fault::WrongAnswer));
    let yes = misshapen().find_map(|trial| {
        let expected = bench.problem.expected(&trial.case);
        match (split_yes(&expected).0, split_yes(&trial.run.stdout).0) {
            (wanted, printed) if wanted == printed => None,
            ("", _) => Some("You print YES, and no such line is wanted."),
            (_, "") => Some("The line YES is missing before your answer."),
            _ => Some("YES must be in capitals."),
        }
    });
    let omitted = bench.omission.and_then(|omission| match omission {
        Omission::Yes => None,
        Omission::Count => Some("The count is missing before your list."),
        Omission::List => {
            Some("You print the count, but not the list that must follow it.")
        }
        Omission::AllButYes => {
            Some("You say only that there is an answer, and not what it is.")
        }
    });
    let no_answer = misshapen().find_map(|trial| {
        let printed = trial.run.stdout.trim();
        let is = |word: &str| printed.eq_ignore_ascii_case(word);
        let wanted = P::NO_ANSWER;
        (NO_ANSWERS.into_iter().any(is) && !is(wanted)).then(|| {
            format!("You print \"{printed}\" where \"{wanted}\" is wanted.")
        })
    });
    let faults =
        Vec::from_iter([yes, omitted, no_answer.as_deref()].into_iter().flatten());
    (!faults.is_empty()).then(|| {
        format!("Your output is not in this problem's format. {}", faults.join(" "))
    })
}

/// What to do about a `RecursionError`, if the failure that is shown has one.
pub fn recursion_error<P: Explained>(proof: &Trial<P::Case>) -> Option<String> {
    let cure = if proof.case.is_small() {
        "This input is too small to need so many, so look for calls that go round in a circle."
    } else {
        P::IF_TOO_DEEP
    };
    let is_raised = proof.run.stderr.contains("RecursionError");
    is_raised
        .then(|| format!("Python stopped at its limit on nested calls. {cure}"))
}

/// What is so of every failure.
pub fn how_it_fails<P: Problem>(
    problem: &P,
    proof: &Trial<P::Case>,
    right: &[&Trial<P::Case>],
    wrong: &[&Trial<P::Case>],
) -> Option<String> {
    let all =
        |test: &dyn Fn(&Trial<P::Case>) -> bool| wrong.iter().all(|t| test(t));
    let excess = |trial: &Trial<_>| {
        match (
            &trial.answer,
            Reading::Whole.split(&problem.expected(&trial.case)).0,
        ) {
            _ if !P::STARTS_WITH_A_COUNT => None,
            // One of several numbers need not be the answer, if only one is asked for.
            (Answer::Numbers(theirs), Answer::Numbers(ours))
                if theirs.len() == 1 || ours.len() > 1 =>
            {
                Some(theirs[0] - ours[0])
            }
            _ => None,
        }
    };
    let fails_afterwards = |Trial { case, run, .. }: &Trial<_>| {
        // The last line may be a prompt.
        let but_last = run.stdout.trim_end().rsplit_once('\n').map(|parts| parts.0);
        !run.succeeded()
            && (problem.accepts(case, &run.stdout)
                || but_last.is_some_and(|text| problem.accepts(case, text)))
    };
    let noun = P::Case::NOUN;
    let is_slow = all(&|trial| trial.fault == Some(Fault::TooSlow));
    let fails_only_on_large = all(&|trial| !trial.case.is_small())
        && right.iter().any(|t| t.case.is_small());
    let gives_up = problem.tidied(&Answer::NoWay).is_some()
        && all(&|trial| trial.answer == Answer::NoWay);

    Some(if all(&fails_afterwards) && proof.run.stderr.contains("EOFError") {
        "Each time, it prints the right answer, and then asks for more input. Nobody is at \
         the keyboard, so take out any wait for Enter.".into()
    } else if all(&fails_afterwards) {
        "Each time, it prints the right answer, and fails only after that. It must end with exit code 0.".into()
    } else if fails_only_on_large
        && all(&|trial| trial.fault == Some(Fault::StackOverflow))
    {
        format!(
            "It is right on small {noun}s, but overflows its stack on larger ones. Recursion \
             may go one call deep for each state."
        )
    } else if fails_only_on_large && is_slow {
        format!(
            "It is right on small {noun}s, but runs out of time on larger ones. A search slows \
             down that fast if it handles a state many times, or goes through many states for \
             each one that it handles."
        )
    } else if proof.case.is_small()
        && all(&Trial::blew_up)
        && right.iter().any(|t| t.case.size() > proof.case.size())
    {
        format!(
            "It gets through larger ones, but never ends even on a {}.",
            proof.case.title()
        )
    } else if gives_up && right.iter().all(|trial| trial.answer == Answer::NoWay) {
        format!(
            "It says {} for every {noun}.{}",
            P::NO_ANSWER,
            P::Case::IF_NOTHING_IS_FOUND
        )
    } else if gives_up {
        "Each time, it gives up though there is an answer.".into()
    } else if all(&|trial| trial.is_detour(problem)) {
        "Each time, its answer is valid, but not the shortest.".into()
    } else if all(&|trial| trial.answer == Answer::Crash) {
        "Each time, it ends with an error.".into()
    } else if all(&|trial| excess(trial).is_some_and(|by| by > 0)) {
        "Each time, its number is too large.".into()
    } else if all(&|trial| excess(trial).is_some_and(|by| by < 0)) {
        "Each time, its number is too small.".into()
    } else if all(&|trial| excess(trial) == Some(0)) {
        "Each time, its first number is right, and the rest is wrong.".into()
    } else {
        return None;
    })
}

/// The feature that every failure has, and the fewest right runs have.
fn in_common<C>(
    features: &[Feature<C>],
    proof: &Trial<C>,
    right: &[&Trial<C>],
    wrong: &[&Trial<C>],
) -> Option<String> {
    // Chance could give a few failures anything in common.
    if wrong.len() < 4 {
        return None;
    }
    let fitting = features.iter().filter_map(|feature| {
        let least = wrong.iter().try_fold(usize::MAX, |least, trial| {
            Some(least.min((feature.measure)(&trial.case)))
                .filter(|&n| n >= feature.least)
        })?;
        let sharing =
            right.iter().filter(|t| (feature.measure)(&t.case) >= least).count();
        let is_telling = right.len() - sharing >= 2 && sharing <= 3 * wrong.len();
        is_telling.then_some((sharing, least, feature))
    });
    let (_, least, feature) = fitting.min_by_key(|fit| fit.0)?;
    let condition = feature.condition.replace("{}", &(least - 1).to_string());
    let note =
        feature.note.filter(|(is_shown, _)| is_shown(&proof.case, &proof.answer));
    let note = note.map_or(String::new(), |(_, note)| format!(" {note}"));
    Some(format!("In these runs it fails only where {condition}.{note}"))
}

fn layout<P: Problem>(
    problem: &P,
    trials: &[&Trial<P::Case>],
    answers_are_right: bool,
) -> Option<String> {
    let bare = |text: &str| String::from_iter(text.split_whitespace());
    let is_untidy = |trial: &&&Trial<P::Case>| match problem.tidied(&trial.answer) {
        Some(_) if trial.means_well => trial.fault.is_some(),
        Some(_) if trial.answer.is_clamped() => false,
        Some(tidy) => bare(&tidy) != bare(&trial.run.stdout),
        None => false,
    };
    let untidy = Vec::from_iter(trials.iter().filter(is_untidy));
    let is_wordy = |trial: &&&Trial<P::Case>| {
        let is_told = |c: &char| c.is_alphanumeric();
        let length = |text: &str| text.chars().filter(is_told).count();
        length(&trial.run.stdout)
            > length(&problem.tidied(&trial.answer).unwrap_or_default())
    };
    let opening = if answers_are_right {
        "Your answers are right, but"
    } else {
        "One more thing:"
    };
    Some(if untidy.is_empty() {
        return None;
    } else if untidy.iter().all(|trial| trial.answer == Answer::NoWay) {
        format!(
            "{opening} check the spelling of \"{}\". It must be just that, letter for letter.",
            P::NO_ANSWER
        )
    } else if untidy.iter().any(is_wordy) {
        format!(
            "{opening} you print something else too. Print the answer alone, with no label \
             or prompt. Notes may go to standard error."
        )
    } else {
        format!(
            "{opening} your output is not laid out as the problem asks. Compare its lines, \
             spaces and brackets with the expected output."
        )
    })
}
