#pragma once

#include "core/parsing/forest.h"
#include "core/ranking/attachments.h"

namespace sukima {

/// Whether a unit may have a certain head.
enum class Permission : std::uint8_t { Never, WithDependents, Always };

/// Spans are in units.
struct AttachmentLimits {
    std::vector<Permission> arcs; ///< By choice.
    std::vector<Span> demanded;   ///< Each must be one that Bracketing::canGroup().
    std::vector<Span> denied;     ///< None may be a bracket. Sorted.
};

/// Every tree over the units that has no crossing arcs and keeps to the limits, once for each choice of
/// scopes. A span node is a unit's whole phrase, in units. An edge's label is the choice that it makes, or
/// noIndex. If there is no tree, the root has no edges. With all arcs permitted, it has about n⁴ / 12 edges.
Forest buildAttachmentForest(const Attachments& attachments, const AttachmentLimits& limits);

} // namespace sukima
