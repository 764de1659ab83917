#pragma once

#include "base/once_cache.hpp"
#include "engine/optimal/general_search.hpp"
#include "engine/optimal/table_cache.hpp"

namespace fifteen::optimal {

/// For 4×4: the eight tiles of the top half, and the seven of the bottom half.
///
/// The top table is the same wherever in the bottom half the blank's home is, so it serves every canonical goal and its
/// mirror image. The file holds the bottom table for a blank in the corner; the other three are built when needed.
class LargeTables final : public Cacheable {
public:
    /// Raise it with any change to what the stored bytes mean, or to how they are checked.
    static constexpr int version = 3;

    LargeTables();

    [[nodiscard]] std::span<std::byte> stored() override;
    [[nodiscard]] std::size_t memory_for_building() const override;
    [[nodiscard]] bool build(const BuildControl& control) override;

    /// The top and the bottom table for each view, all in one block that starts with the top one. Valid as long as
    /// this object. Nothing if it was stopped.
    [[nodiscard]] std::optional<TableSet> tables_for(const Problem& problem, const BuildControl& control);

private:
    [[nodiscard]] std::span<std::byte> top_bits() const;
    [[nodiscard]] std::span<MoveFilter::State> filter_words() const;
    [[nodiscard]] std::span<std::byte> bottom_bits(int blank_home) const;
    [[nodiscard]] std::optional<PatternTable> bottom_table(int blank_home, const BuildControl& control);

    Grid grid_{classic_size};
    std::size_t top_size_;
    std::size_t bottom_size_;
    HugeMemory memory_;
    OnceCache<int, PatternTable> other_bottoms_;
};

}  // namespace fifteen::optimal
