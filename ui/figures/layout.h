#pragma once

#include <QRectF>

#include <cstdint>
#include <span>
#include <vector>

namespace sukima {

/// A tidy tree after Reingold and Tilford, for nodes of any breadth: subtrees are pushed together until `gap`
/// is left at some depth, and each parent is centred over its children. Parents come before their children;
/// node 0 is the root. Returns each node's centre.
std::vector<double> tidyCentres(std::span<const std::uint32_t> parents, std::span<const double> breadths,
                                double gap);

/// For a tree drawn sideways: each leaf has a row of its own, and each parent is centred on its children.
std::vector<double> rowCentres(std::span<const std::uint32_t> parents, double pitch);

/// Moves boxes apart, as little as it can, until no two overlap. The first `fixed` stay where they are.
void separate(std::span<QRectF> boxes, double gap, std::size_t fixed = 1);

} // namespace sukima
