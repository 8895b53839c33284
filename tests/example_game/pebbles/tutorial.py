from games.engine.tutorial import Step, TutorialScript

TUTORIAL = TutorialScript(
    seats=2,
    options={},
    deal="",
    steps=(
        Step("Take some", "Take one, two or three pebbles.", "Take two.", "0: take 2; 1: take 3"),
        Step("Leave four", "From four, nobody wins.", "Take one.", "0: take 1; 1: take 1"),
        Step("Win", "The last pebble wins.", "Take three.", "0: take 3"),
    ),
    farewell="Now try it against a friend.",
)
