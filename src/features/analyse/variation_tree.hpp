#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "records/analysis.hpp"

namespace fifteen::analyse {

/// Runs of moves from one board, each kept from the move at which it leaves an earlier one. They are numbered in the
/// order in which they were made, and the first is always there.
class VariationTree {
public:
    struct Branch {
        std::string name{};
        /// Nothing for the first.
        std::optional<int> parent{};
        /// How many moves it shares with its parent.
        int fork = 0;
        /// Those after the fork; empty only in the first.
        Path moves{};

        [[nodiscard]] int length() const { return fork + static_cast<int>(moves.size()); }

        bool operator==(const Branch&) const = default;
    };
    struct Place {
        int variation = 0;
        int depth = 0;
    };

    explicit VariationTree(Path first = {}) : branches_{{.moves = std::move(first)}} {}
    explicit VariationTree(std::span<const Variation> stored);

    [[nodiscard]] int size() const { return static_cast<int>(branches_.size()); }
    [[nodiscard]] const Branch& operator[](int variation) const { return branches_[variation]; }
    /// From the start.
    [[nodiscard]] Path path(int variation) const;
    /// The earliest variation that begins with these moves.
    [[nodiscard]] std::optional<int> find(std::span<const Tile> moves) const;
    /// Each variation, followed by those that fork from it, the earliest fork first.
    [[nodiscard]] std::vector<Place> outline() const;
    [[nodiscard]] std::vector<Variation> stored() const;

    /// Gives the variation that now begins with these moves. `growing` is lengthened if they carry on from its end;
    /// otherwise a new one forks off, so that nothing is ever replaced.
    int add(std::span<const Tile> moves, std::optional<int> growing = {});
    /// With all that fork from it, which renumbers the later ones. The first stays.
    void remove(int variation);
    void rename(int variation, std::string name) { branches_[variation].name = std::move(name); }

    bool operator==(const VariationTree&) const = default;

private:
    struct Match {
        int variation = 0;
        int moves = 0;
    };
    /// The earliest of the variations that follow these moves longest.
    [[nodiscard]] Match longest_match(std::span<const Tile> moves) const;

    /// A parent comes before its children.
    std::vector<Branch> branches_;
};

}  // namespace fifteen::analyse
