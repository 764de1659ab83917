#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace fifteen {

/// The number after `label` in one of the kernel's files, or its first word when there is no label.
[[nodiscard]] std::optional<std::uint64_t> kernel_figure(const std::filesystem::path& path,
                                                         std::string_view label = {});

struct ContainerLimits {
    /// Bytes that may still be taken.
    std::optional<std::uint64_t> memory;
    /// The quota of processor time, rounded up to whole cores.
    std::optional<int> cores;
};

/// The tightest limits of this process's control groups, v1 or v2, and of those above them. `root` holds proc and sys.
[[nodiscard]] ContainerLimits container_limits(const std::filesystem::path& root);

}  // namespace fifteen
