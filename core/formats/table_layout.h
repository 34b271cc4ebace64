#pragma once

#include "core/formats/reading.h"
#include "core/formats/sheet.h"

namespace sukima {

/// Where a sheet's data starts and what its columns hold.
struct TableLayout {
    std::uint32_t titleRows = 0; ///< Above the header, or above the data if there is none.
    bool hasHeader = false;
    std::vector<std::string> names; ///< A column without a header has its number.
    std::vector<ColumnRole> roles;

    [[nodiscard]] std::uint32_t firstDataRow() const { return titleRows + (hasHeader ? 1 : 0); }
    /// noIndex if no column has the role.
    [[nodiscard]] std::uint32_t column(ColumnRole role) const;
    [[nodiscard]] bool holdsTriples() const {
        return column(ColumnRole::Subject) != noIndex && column(ColumnRole::Verb) != noIndex &&
               column(ColumnRole::Object) != noIndex;
    }
};

/// Roles come from the options, else from English or Japanese headers; else the longest column is the text. A
/// table of single words with no known headers is left without roles.
TableLayout layoutOf(const Sheet& sheet, const ImportOptions& options);

/// Whether a line, cut at any usual separator, names a subject, a verb and an object.
bool isTripleHeader(std::string_view line);

} // namespace sukima
