def test_only_what_staff_saved_is_labelled_a_saved_answer(start_chat):
    answers = [{"question": "hello", "answer": "Welcome to the shop."}]
    chat = start_chat({"slug": "solo", "answers": answers}, default_model=None)
    for text in ("hello", "thanks", "what can you do?"):
        chat.send(text)

    replies = [each for each in chat.events("message") if each["role"] == "agent"]
    assert [each.get("saved", False) for each in replies] == [True, False, False]
