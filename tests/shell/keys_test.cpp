#include "driver/driver.hpp"
#include "features/play/practice_session.hpp"
#include "shell/key_rules.hpp"

namespace fifteen::test {
namespace {

/// The key in that place of a US keyboard, in a layout where it types `label`.
KeyPress in_layout(Key place, std::string_view label) {
    KeyPress press = key_in_layout(place, label).value();
    press.place = place;
    return press;
}

KeyPress held_down(KeyPress press) {
    press.repeated = true;
    return press;
}

}  // namespace

TEST_CASE("shortcuts follow the layout's letters, and a Russian layout has the US ones") {
    CHECK(key_in_layout(Key::Y, "z") == Key::Z);
    CHECK(key_in_layout(std::nullopt, "M") == Key::M);
    CHECK(key_in_layout(Key::M, ",") == Key::Sign);
    CHECK(key_in_layout(Key::W, "é") == Key::Sign);
    CHECK(key_in_layout(Key::Z, "я") == Key::Z);
    CHECK(key_in_layout(Key::Z, "") == Key::Z);
    CHECK(key_in_layout(Key::Num2, "é") == Key::Num2);
    CHECK_FALSE(key_in_layout(std::nullopt, "х"));
}

TEST_CASE("WASD go by place, unless a button names the letter there") {
    const auto meaning = [](KeyPress press, const SlideKeys& keys = {}) {
        return with_slides_by_place(press, keys).key;
    };
    CHECK(meaning(in_layout(Key::A, "q")) == Key::A);
    CHECK(meaning(in_layout(Key::W, ",")) == Key::W);
    CHECK(meaning(in_layout(Key::W, "z")) == Key::Z);
    CHECK(meaning(in_layout(Key::Z, "w")) == Key::W);
    CHECK(meaning(in_layout(Key::A, "q"), SlideKeys::read("EQSD").value()) == Key::Q);
}

TEST_CASE("a held key goes on sliding and taking back, and does nothing else twice") {
    Driver user;
    user.press({Key::Num2, Held::Control});
    const auto board = [&] { return user.app().session<play::PracticeSession>().coached().played().board(); };
    const Board dealt = board();
    user.press(held_down(Key::N));
    CHECK(board() == dealt);

    user.set(&Settings::play_view, PlayView::AllCosts);
    user.press(Key::H);
    const std::string first_hint = user.text();
    user.press(held_down(Key::H));
    CHECK(user.text() == first_hint);
    user.press(Key::H);
    CHECK(user.text() != first_hint);

    for (const Key key : {Key::W, Key::Up, Key::Up, Key::A, Key::Left, Key::Left, Key::Right})
        user.press(held_down(key));
    CHECK(index(board().blank()) == 1);
    for (int i = 0; i < 7; ++i) user.press(held_down(Key::Z));
    CHECK(board() == dealt);
}

TEST_CASE("a held letter repeats in a field, but not in the one that it opened") {
    Driver user;
    user.request(OpenAnalyse{Game{.start = sample_deal()}});
    const auto type = [&](KeyPress press) {
        user.send(press);
        user.send(Typed{'t'});
        user.settle();
    };
    type(Key::T);
    type(held_down(Key::T));
    type(Key::T);
    type(held_down(Key::T));
    user.press({Key::A, Held::Control});
    user.press({Key::C, Held::Control});
    CHECK(std::ranges::count(user.clipboard, 't') == 2);
}

}  // namespace fifteen::test
