#include <algorithm>

#include "toolkit/canvas.hpp"
#include "toolkit/surface.hpp"

namespace fifteen {

std::vector<Annotation> Canvas::annotations(std::string_view text) const {
    return annotator ? annotator(text) : std::vector<Annotation>{};
}

void Canvas::mark_annotations(Rect line, std::string_view part, std::size_t offset, Font font, Colour colour,
                              std::span<const Annotation> marked) {
    const Surface::Frame& frame = surface_.frame;
    for (const Annotation& annotation : marked) {
        const std::size_t from = std::max(annotation.from, offset);
        const std::size_t to = std::min(annotation.from + annotation.length, offset + part.size());
        if (from >= to) continue;
        const std::string_view word = part.substr(from - offset, to - from);
        const Rect box{line.x + width(part.substr(0, from - offset), font), line.y, width(word, font), line.h};
        if (surface_.record) surface_.record->annotated.push_back({std::string(word), box, frame.clip, frame.layer});
        if (!visible(box)) continue;

        const bool pointed = points_at(box);
        // One underline for a word is enough in a paragraph; its repeats still answer the pointer.
        if (pointed || &*std::ranges::find(marked, annotation.key, &Annotation::key) == &annotation) {
            const float y = box.centre().y + line_height(font) * 0.37F;
            for (int dot = 0; dot < static_cast<int>((box.w + 2) / 4); ++dot)
                fill({box.x + 4 * static_cast<float>(dot), y, 2, 1}, colour.faded(pointed ? 1 : 0.55F));
        }
        if (!pointed) continue;
        tooltip(annotation.note);
        if (frame.layer == Layer::Page && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemHovered())
            clicked_annotation_ = annotation.key;
    }
}

}  // namespace fifteen
