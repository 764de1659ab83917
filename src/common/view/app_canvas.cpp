#include "common/view/app_canvas.hpp"

namespace fifteen {

std::string for_pointer(const Canvas& canvas, std::string text) {
    if (!canvas.by_finger()) return text;
    const std::string table = canvas.words(MSG_IN(
        "mouse=finger|…: the words to replace, in order",
        "Click=Tap|clicking=tapping|clicked=tapped|click=tap|**Z**=**Take back**|**H**=**Hint**|**R**=**Restart**| (Z)="));
    for (std::string_view rest = table; !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(rest.size(), pair.size() + 1));
        const std::string_view from = pair.substr(0, pair.find('='));
        if (from.empty() || from == pair) continue;
        const std::string_view to = pair.substr(from.size() + 1);
        for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }
    return text;
}

}  // namespace fifteen
