#pragma once

#include <vector>

#include "engine/optimal/table_cache.hpp"

namespace fifteen::optimal {

/// For 5×5 with the blank's home in the last cell: four tables of six tiles.
class FiveTables final : public Cacheable {
public:
    /// Raise it with any change to what the stored bytes mean, or to how they are checked.
    static constexpr int version = 1;
    static constexpr int patterns = 4;
    static constexpr int blank_home = five_size.cells() - 1;

    FiveTables();

    [[nodiscard]] std::span<std::byte> stored() override { return memory_.bytes().first(patterns * table_size_); }
    [[nodiscard]] std::size_t memory_for_building() const override;
    [[nodiscard]] bool build(const BuildControl& control) override;

    [[nodiscard]] std::span<const FiveTable> tables() const { return tables_; }

private:
    FiveGrid grid_;
    std::size_t table_size_;
    HugeMemory memory_;
    std::vector<FiveTable> tables_;
};

}  // namespace fifteen::optimal
