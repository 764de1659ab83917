#include "common/settings.hpp"

#include <algorithm>
#include <charconv>

namespace fifteen {
namespace {

/// The one list of stored enum settings, for both reading and writing.
template <class AnySettings, class Visit>
void each_named_setting(AnySettings& settings, Visit visit) {
    constexpr auto motions = named<Motion>("normal", "fast", "off");

    visit("theme", settings.theme, named<Theme>("dark", "light"));
    visit("palette", settings.hues, named<Hues>("standard", "colour-blind"));
    visit("text-size", settings.text_size, named<TextSize>("normal", "large", "larger"));
    visit("motion", settings.motion, motions);
    visit("arrow-keys", settings.arrow_keys, named<ArrowKeys>("tile", "blank"));
    visit("order", settings.method.order, order_names);
    visit("coaching", settings.coaching, named<Coaching>("silent", "slips", "every-move", "stop-at-slip"));
    visit("play-view", settings.play_view, named<PlayView>("guide", "all-costs"));
    visit("fading", settings.fading, named<Fading>("on", "off"));
    visit("badges", settings.badges, named<Badges>("hidden", "shown"));
    visit("advice", settings.hint_source, coach::advice_names);
    visit("level", settings.level, level_names);
    visit("speed-motion", settings.speed_motion, motions);
    visit("speed-pointing", settings.speed_pointing, named<Pointing>("click", "hover"));
    visit("speed-colouring", settings.speed_colouring, named<Colouring>("home", "rows", "fringe"));
    visit("tables", settings.tables, optimal::table_policy_names);
}

template <class Extent>
std::string extent_text(Extent extent) {
    return std::to_string(extent.width) + "x" + std::to_string(extent.height);
}

template <class Extent>
std::optional<Extent> stored_extent(const SettingTexts& texts, const std::string& key, int least, int most) {
    const auto found = texts.find(key);
    if (found == texts.end()) return std::nullopt;
    const std::string& text = found->second;
    const auto cross = text.find('x');
    if (cross == std::string::npos) return std::nullopt;
    Extent extent{0, 0};
    std::from_chars(text.data(), text.data() + cross, extent.width);
    std::from_chars(text.data() + cross + 1, text.data() + text.size(), extent.height);
    if (std::min(extent.width, extent.height) < least || std::max(extent.width, extent.height) > most) return {};
    return extent;
}

}  // namespace

std::optional<SlideKeys> SlideKeys::read(std::string text) {
    for (char& letter : text)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    const auto usable = [&](char letter) {
        return letter >= 'A' && letter <= 'Z' && taken.find(letter) == std::string_view::npos &&
               std::ranges::count(text, letter) == 1;
    };
    if (text.size() != directions.size() || !std::ranges::all_of(text, usable)) return std::nullopt;
    SlideKeys keys;
    keys.letters_ = std::move(text);
    return keys;
}

SettingTexts to_texts(const Settings& settings) {
    SettingTexts texts{{"size", extent_text(settings.size)}, {"speed-size", extent_text(settings.speed_size)}};
    texts["challenge-size"] = extent_text(settings.challenge_size);
    texts["language"] = settings.language ? settings.language->code() : "system";
    if (settings.window) texts["window"] = extent_text(*settings.window);
    if (settings.window && settings.window->density)
        texts["window-density"] = std::to_string(*settings.window->density);
    each_named_setting(settings, [&](const char* key, auto value, auto names) { texts[key] = names[value]; });
    texts["slide-keys"] = settings.slide_keys.letters();
    texts["method"] = to_string(settings.method);
    if (!settings.own_groups.empty()) texts["own-groups"] = to_string(settings.own_groups);
    return texts;
}

Settings settings_from(const SettingTexts& texts) {
    Settings settings;
    if (!texts.empty() && !texts.contains("play-view")) {
        settings.play_view = PlayView::AllCosts;
        settings.arrow_keys = ArrowKeys::Tile;
        settings.method.id = MethodId::Beginner;
        settings.level = Level::Easy;
    }
    each_named_setting(settings, [&](const char* key, auto& value, auto names) {
        if (const auto found = texts.find(key); found != texts.end()) value = names.find(found->second).value_or(value);
    });
    if (texts.contains("method"))
        settings.method = method_from(texts.at("method"), settings.method.order).value_or(settings.method);
    if (texts.contains("slide-keys"))
        settings.slide_keys = SlideKeys::read(texts.at("slide-keys")).value_or(SlideKeys{});
    if (texts.contains("own-groups"))
        if (const auto list = GroupList::read(texts.at("own-groups"))) settings.own_groups = *list;
    if (texts.contains("language")) settings.language = Language::find(texts.at("language"));
    settings.size = stored_extent<Size>(texts, "size", min_side, max_side).value_or(settings.size);
    settings.speed_size = stored_extent<Size>(texts, "speed-size", min_side, max_side).value_or(settings.speed_size);
    settings.challenge_size =
        stored_extent<Size>(texts, "challenge-size", min_side, max_side).value_or(settings.challenge_size);
    settings.window = stored_extent<WindowSize>(texts, "window", 200, 16'384);
    if (settings.window && texts.contains("window-density")) {
        const std::string& text = texts.at("window-density");
        int density = 0;
        std::from_chars(text.data(), text.data() + text.size(), density);
        if (density >= 25 && density <= 1000) settings.window->density = density;
    }
    return settings;
}

}  // namespace fifteen
