#include "ui/figures/profile_figure.h"

#include "core/publish/tables/verbs.h"
#include "core/support/ordering.h"

#include <QCoreApplication>

namespace sukima {
namespace {

struct ProfileFigure {
    Q_DECLARE_TR_FUNCTIONS(sukima::ProfileFigure)
};

struct ProfileLine {
    ChipText text;
    double count = 0;
    double bar = 0;
    QString tip;
    ProfileSpot spot;
};

class ProfileDrawer {
public:
    ProfileDrawer(std::span<const ProfiledVerb> verbs, FillerOrder order, double pageWidth)
        : verbs_(verbs), order_(order), pageWidth_(pageWidth) {}

    DrawnProfile draw() && {
        const std::vector<Role> roles = commonRoles();
        const auto addRoles = [&](bool areMarked) {
            for (const Role role : roles) {
                if ((role.kind == Role::Kind::Marked) == areMarked) {
                    addBlock([&](std::uint32_t side) { return roleList(side, role); });
                }
            }
        };
        addRoles(false);
        if (std::ranges::any_of(verbs_, [](const ProfiledVerb& verb) { return !verb.schemas.empty(); })) {
            addBlock([&](std::uint32_t side) { return schemaList(side); });
        }
        addRoles(true);
        drawn_.figure.focus = QRectF(0, 0, 1, 1);
        return std::move(drawn_);
    }

private:
    static constexpr double pitch = 23;
    static constexpr std::size_t mostLines = 8;

    /// Subjects, objects, and the cases that either verb has most often.
    [[nodiscard]] std::vector<Role> commonRoles() const {
        constexpr std::size_t mostRoles = 9;
        std::map<Role, double> shares;
        for (const ProfiledVerb& verb : verbs_) {
            for (const VerbProfile::Slot& slot : verb.profile.slots) {
                shares[slot.role] += ratio(slot.count, verb.profile.uses);
            }
        }
        std::vector<Role> roles;
        for (const auto& [role, share] : shares) {
            roles.push_back(role);
        }
        std::ranges::stable_sort(roles, {},
                                 [&](Role role) { return std::pair(role.kind, -shares.at(role)); });
        keepFirst(roles, mostRoles);
        return roles;
    }

    void addBlock(const std::function<Figure(std::uint32_t)>& listOf) {
        Figure block;
        for (std::uint32_t side = 0; side < verbs_.size(); ++side) {
            block.addFigure(listOf(side), {side == 0 ? 0 : block.bounds().right(), 0});
        }
        const double width = block.bounds().width();
        if (corner_.x() > 0 && corner_.x() + width > pageWidth_) {
            corner_ = {0, drawn_.figure.bounds().bottom()};
        }
        drawn_.figure.addFigure(block, corner_);
        corner_.rx() += width;
    }

    Figure roleList(std::uint32_t side, Role role) {
        const ProfiledVerb& verb = verbs_[side];
        const auto slot = std::ranges::find(verb.profile.slots, role, &VerbProfile::Slot::role);
        ProfileLine heading{ChipText(translated(roleHeading(*verb.clauses, role)), ChipText::Style::Strong)};
        heading.spot = {side, role};
        std::vector<ProfileLine> lines;
        if (slot != verb.profile.slots.end()) {
            heading.count = real(slot->count);
            for (const VerbProfile::Filler& filler :
                 std::span(slot->fillers).first(std::min(mostLines, slot->fillers.size()))) {
                lines.push_back({ChipText(qt(verb.clauses->nouns[filler.noun])),
                                 real(filler.count),
                                 order_ == FillerOrder::Frequency ? real(filler.count) : filler.association,
                                 ProfileFigure::tr("Share of this role: %1\nAssociation (G²): %2")
                                     .arg(percentText(ratio(filler.count, slot->count)),
                                          decimalText(filler.association, 1)),
                                 {side, role, filler.noun}});
            }
        }
        return list(heading, lines);
    }

    Figure schemaList(std::uint32_t side) {
        const std::vector<std::pair<Pattern, std::uint32_t>>& schemas = verbs_[side].schemas;
        std::vector<ProfileLine> lines;
        for (const std::uint32_t place : indices(std::min(mostLines, schemas.size()))) {
            lines.push_back({ChipText::ofPattern(schemas[place].first),
                             real(schemas[place].second),
                             0,
                             {},
                             {side, {}, place}});
        }
        return list({ChipText(ProfileFigure::tr("Schemas"), ChipText::Style::Strong), 0, 0, {}, {side}},
                    lines);
    }

    Figure list(const ProfileLine& heading, std::span<const ProfileLine> lines) {
        constexpr double narrowest = 96;
        constexpr double forCount = 52;
        const std::uint32_t side = heading.spot.side;
        const QString owner = verbs_.size() > 1 ? qt(profileTitle(verbs_[side])) : QString();
        double width = std::max({narrowest, measure(heading.text).width(),
                                 measure(ChipText(owner), Figure::smallSize).width() - forCount});
        double longestBar = 0;
        for (const ProfileLine& line : lines) {
            width = std::max(width, measure(line.text).width());
            longestBar = std::max(longestBar, line.bar);
        }
        width += forCount;
        Figure figure;
        const auto addLine = [&](const ProfileLine& line, double y) {
            const QRectF box(0, y - pitch / 2 + 1, width, pitch - 2);
            if (line.bar > 0) {
                figure.addBox({box.topLeft(), QSizeF(width * line.bar / longestBar, box.height())}, 3, {},
                              {Ink::Series, side, 0.18});
            }
            figure.addText(line.text, {4, y});
            if (line.count > 0) {
                figure.addCaption(countText(line.count), {width - 4, y}, Qt::AlignRight);
                figure.addSpot({box, 0, size32(drawn_.spots), line.tip});
                drawn_.spots.push_back(line.spot);
            }
        };
        if (!owner.isEmpty()) {
            figure.addText(ChipText(owner), {4, -pitch + 3}, Qt::AlignLeft, Figure::smallSize,
                           {Ink::SeriesText, side});
        }
        addLine(heading, 0);
        figure.addLine({0, pitch / 2 + 1}, {width, pitch / 2 + 1}, {{Ink::Muted}});
        for (std::size_t row = 0; row < lines.size(); ++row) {
            addLine(lines[row], real(row + 1) * pitch + 4);
        }
        return figure;
    }

    std::span<const ProfiledVerb> verbs_;
    FillerOrder order_;
    double pageWidth_;
    QPointF corner_;
    DrawnProfile drawn_;
};

} // namespace

DrawnProfile profileFigure(std::span<const ProfiledVerb> verbs, FillerOrder order, double pageWidth) {
    return ProfileDrawer(verbs, order, pageWidth).draw();
}

} // namespace sukima
