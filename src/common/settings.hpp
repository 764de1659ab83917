#pragma once

#include <map>
#include <string>

#include "engine/coach/hint.hpp"
#include "engine/optimal/solver.hpp"
#include "i18n/language.hpp"
#include "records/game.hpp"
#include "toolkit/preferences.hpp"

namespace fifteen {

/// How fast tiles slide. `Off` is also the reduced-motion setting: nothing glides or pulses.
enum class Motion { Normal, Fast, Off };
/// What goes the way that an arrow key points.
enum class ArrowKeys { Tile, Blank };
/// In speed play, tiles can slide as the pointer passes over them.
enum class Pointing { Click, Hover };
enum class Colouring { Home, Rows, Fringe };
/// How much the coach says in practice.
enum class Coaching { Silent, Slips, EveryMove, StopAtSlip };
enum class Badges { Hidden, Shown };
/// Practice either says what to do next, or grades what was done.
enum class PlayView { Guide, AllCosts };
/// Whether the guide says less as the player succeeds.
enum class Fading { On, Off };

/// The letter keys that act as ↑ ← ↓ →, in that order.
class SlideKeys {
public:
    /// These are shortcuts on some page with a board.
    static constexpr std::string_view taken = "BCHMNOPRTYZ";

    /// Nothing unless the text is four different Latin letters that are not taken.
    [[nodiscard]] static std::optional<SlideKeys> read(std::string text);
    /// In capitals.
    [[nodiscard]] const std::string& letters() const { return letters_; }
    bool operator==(const SlideKeys&) const = default;

private:
    std::string letters_ = "WASD";
};

/// In the desktop's own units.
struct WindowSize {
    int width = 1280;
    int height = 800;
    /// Those units to 100 of a display of ordinary density. The first release did not store it.
    std::optional<int> density;

    bool operator==(const WindowSize&) const = default;
};

struct Settings {
    /// None for the system's.
    std::optional<Language> language;
    Theme theme = Theme::Dark;
    Hues hues = Hues::Standard;
    TextSize text_size = TextSize::Normal;
    Motion motion = Motion::Normal;
    ArrowKeys arrow_keys = ArrowKeys::Blank;
    /// The player's latest list, kept while another method is chosen.
    GroupList own_groups{};
    SlideKeys slide_keys{};
    MethodChoice method{MethodId::Basic, Order::Rows};
    PlayView play_view = PlayView::Guide;
    Fading fading = Fading::On;
    Coaching coaching = Coaching::EveryMove;
    Badges badges = Badges::Hidden;
    coach::Advice hint_source = coach::Advice::Method;
    Level level = Level::Novice;
    Size size = classic_size;
    Size challenge_size = classic_size;
    Size speed_size = classic_size;
    Motion speed_motion = Motion::Fast;
    Pointing speed_pointing = Pointing::Click;
    Colouring speed_colouring = Colouring::Fringe;
    optimal::TablePolicy tables = optimal::TablePolicy::Large;
    /// None until the window has been open once.
    std::optional<WindowSize> window;

    bool operator==(const Settings&) const = default;
};

/// Settings as they are stored. Keys and values are part of the storage format.
using SettingTexts = std::map<std::string, std::string>;

[[nodiscard]] SettingTexts to_texts(const Settings& settings);
/// Those to store beside any change. They differ from the first release's defaults, which its players keep.
inline constexpr std::array pinned_settings{"play-view", "arrow-keys", "method", "level"};
/// A missing or unknown value leaves the default.
[[nodiscard]] Settings settings_from(const SettingTexts& texts);

}  // namespace fifteen
