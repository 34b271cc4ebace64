#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace sukima {

/// A colour by its meaning. A Palette turns it into one on screen or on paper.
struct Ink {
    enum Role : std::uint8_t {
        None,
        Text,
        Muted,
        Line,
        Rule,
        Surface,
        Panel,
        Accent,
        AccentSoft,
        OnAccent,
        Good,
        Bad,
        Notice,
        Series,     ///< For slots, classes and curves, by `index`.
        SeriesSoft, ///< A background that text can be read on.
        SeriesText
    };

    Role role = None;
    std::uint32_t index = 0;
    double opacity = 1;
};

class Palette {
public:
    enum class Kind : std::uint8_t { Light, Dark, Greyscale };

    explicit Palette(Kind kind = Kind::Light) : kind_(kind) {}

    [[nodiscard]] Kind kind() const { return kind_; }
    QColor operator()(Ink ink) const;
    QColor operator()(Ink::Role role, std::uint32_t index = 0) const { return (*this)(Ink{role, index}); }

private:
    Kind kind_;
};

/// The same at any zoom and on any device, so that a layout measured once fits everywhere.
QFont figureFont(int pixelSize, bool isBold = false);

/// The family for all text, which covers Japanese.
QString textFamily();

/// `amount` of the way from `from` to `to`.
QColor mixed(const QColor& from, const QColor& to, double amount);

} // namespace sukima
