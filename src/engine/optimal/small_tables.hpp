#pragma once

#include <optional>

#include "base/once_cache.hpp"
#include "engine/optimal/general_search.hpp"
#include "platform/system.hpp"

namespace fifteen::optimal {

/// Tables for any board of up to 16 cells and any goal, each built in milliseconds when it is first needed.
class SmallTables {
public:
    /// Valid as long as this object. Nothing if it was stopped.
    [[nodiscard]] std::optional<TableSet> tables_for(const Problem& problem, const std::stop_token& stop);

private:
    bool collect(const Grid& grid, int blank_home, const std::stop_token& stop, std::vector<PatternTable>& tables);

    OnceCache<Size, Grid> grids_;
    OnceCache<Size, std::vector<MoveFilter::State>> filters_;
    OnceCache<std::pair<Size, PatternTiles>, HugeMemory> bits_;
};

}  // namespace fifteen::optimal
