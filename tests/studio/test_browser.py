from browsing import press
from playwright.sync_api import expect


def test_a_host_chooses_a_preset_and_sees_no_secret_unasked(page, studio):
    (kit := studio.folder / "riddles").mkdir()
    (kit / "f.xml").write_text('<text padding="5">{{ item.text }}</text>')
    (kit / "kit.yaml").write_text(
        "format: 1\ntitle: Riddles\noptions: {count: {min: 1, max: 20, default: 20}}\n"
        "data: {clues: [{text: The butler}]}\n"
        "parts: {clues: {each: clues, copies: count, size: poker, secret: yes, front: f.xml}}\n"
        "presets: {tonight: {title: Short evening, options: {count: 2}, stock: paper, play_minutes: 15}}"
    )
    page.studio("print")
    page.get_by_role("link", name="Short evening").click()
    expect(page.locator(".count")).to_have_text("1 sheet of paper5 cuts≈5 min to make≈15 min to play")
    expect(page.get_by_label("Count")).to_have_value("2")
    expect(page.get_by_alt_text("Clues, page 2")).to_have_count(0)
    press(page, "Show secret page 2")
    expect(page.get_by_alt_text("Clues, page 2")).to_be_visible()
    page.get_by_label("The whole kit").check()
    expect(page.locator(".count")).to_contain_text("3 sheets of card")
    page.studio("design/own:riddles")
    expect(page.get_by_text("The front is secret.")).to_be_visible()
    assert "butler" not in page.content()
    page.get_by_label("Show secret fronts").check()
    expect(page.get_by_alt_text("Clues 1, front")).to_be_visible()
    page.studio("translate/own:riddles/de")
    expect(page.get_by_label("Translation of Short evening")).to_be_visible()
    expect(page.get_by_text("The butler")).to_have_count(0)
    page.get_by_label("Show 1 secret text").check()
    expect(page.get_by_text("The butler")).to_be_visible()
