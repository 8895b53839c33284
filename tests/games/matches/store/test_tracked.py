from games.matches.store.editing import edit_match
from tests.harness.tables import begun, stored


def test_json_that_is_changed_in_place_is_saved_however_deep_the_change(ann):
    match_id = begun(ann)
    for move in ("first", "second"):
        with edit_match(match_id) as loaded:
            loaded.match.declined_user_ids.append(7)
            loaded.match.options.setdefault("notes", {"moves": []})["moves"].append(move)
    assert stored(match_id).declined_user_ids == [7, 7]
    assert stored(match_id).options["notes"] == {"moves": ["first", "second"]}


def test_a_row_knows_what_it_was_before_its_unsaved_changes(ann):
    match = stored(begun(ann))
    match.paused = True
    match.removed_user_ids.append(7)
    assert (match.as_stored().paused, match.as_stored().removed_user_ids) == (False, [])
    assert (match.paused, match.removed_user_ids) == (True, [7])
