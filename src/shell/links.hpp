#pragma once

#include <string>
#include <string_view>

#include "shell/app.hpp"

/// A link is a page's name, then what it shows: `lesson/corner`, `challenge/hard/2025`, `play/1,2,3/4,0,5`.
/// Links are handed round, so their forms may not change. docs/web.md lists them.
namespace fifteen {

/// Of what the app shows now.
[[nodiscard]] std::string link_of(const App& app);

/// `Again` is a reload, Back or Forward, which must not replace a game or an analysis that has come since.
enum class Visit { First, Again };

/// A link that names nothing changes nothing, and a notice says why.
void follow_link(App& app, std::string_view link, Visit visit);

}  // namespace fifteen
