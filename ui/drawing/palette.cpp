#include "ui/drawing/palette.h"

namespace sukima {
namespace {

/// By Ink::Role, from Text to Notice.
constexpr std::array<QRgb, 12> lightColours{0x1D2330, 0x5D6575, 0x98A1B1, 0xDDE1E8, 0xFFFFFF, 0xF3F4F7,
                                            0x2F56C4, 0xE2E9FB, 0xFFFFFF, 0x0B7A55, 0xB8400A, 0xFFF4D6};
constexpr std::array<QRgb, 12> darkColours{0xE7EAF0, 0xA2AAB9, 0x687184, 0x363C49, 0x1B1F27, 0x242933,
                                           0x8CABFF, 0x2C3958, 0x10141C, 0x55CFA2, 0xFF9A6B, 0x473D1E};

/// Okabe and Ito's colours for colour-blind readers, ordered so that neighbours differ in lightness too.
constexpr std::array<QRgb, 7> seriesColours{0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7,
                                            0xD55E00, 0x56B4E9, 0x7A7A7A};

} // namespace

QColor mixed(const QColor& from, const QColor& to, double amount) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * amount); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor Palette::operator()(Ink ink) const {
    if (ink.role == Ink::None) {
        return Qt::transparent;
    }
    const bool isDark = kind_ == Kind::Dark;
    const auto plain = [&](Ink::Role role) {
        return QColor((isDark ? darkColours : lightColours)[role - 1U]);
    };
    QColor colour = ink.role < Ink::Series
                        ? plain(ink.role)
                        : mixed(seriesColours[ink.index % seriesColours.size()], Qt::white, isDark ? 0.2 : 0);
    if (ink.role == Ink::SeriesSoft) {
        colour = mixed(plain(Ink::Surface), colour, isDark ? 0.3 : 0.18);
    }
    if (ink.role == Ink::SeriesText) {
        colour = mixed(colour, plain(Ink::Text), 0.5);
    }
    // Mixed with the surface, not made transparent: some readers of SVG and PDF ignore transparency.
    colour = mixed(plain(Ink::Surface), colour, ink.opacity);
    return kind_ == Kind::Greyscale ? QColor(qGray(colour.rgb()), qGray(colour.rgb()), qGray(colour.rgb()))
                                    : colour;
}

QString textFamily() {
    return QStringLiteral("Noto Sans CJK JP");
}

QFont figureFont(int pixelSize, bool isBold) {
    QFont font(textFamily());
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixelSize);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace sukima
