#pragma once

#include <memory>
#include <mutex>

#include "engine/method/table.hpp"

namespace fifteen::method {

/// A table that the first thread to ask builds, while any other that asks meanwhile waits.
class LazyTable {
public:
    template <class Build>
    const std::shared_ptr<const DistanceTable>& get(const Build& build) {
        std::call_once(once_, [&] { table_ = build(); });
        return table_;
    }

private:
    std::once_flag once_;
    std::shared_ptr<const DistanceTable> table_;
};

}  // namespace fifteen::method
