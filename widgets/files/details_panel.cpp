#include "widgets/files/details_panel.h"

#include "widgets/common/fact_list.h"
#include "widgets/common/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tensorscope {

DetailsPanel::DetailsPanel() : facts_(new FactList) {
    PanelLayout(this, tr("In the file")).body->addWidget(facts_);
}

void DetailsPanel::setDetails(const Entry& entry, const Details& details) {
    constexpr std::size_t mostAttributes = 200;
    constexpr qsizetype longestText = 2000;
    facts_->clear();
    std::vector<FollowUp> followUps = details.followUps;
    if (entry.note == "enum")
        followUps.push_back({Message("Show the names"), "load({source}, text=True)"});
    for (const auto& [label, expression] : followUps) {
        auto* button = new QPushButton(qt(label.text()));
        button->setObjectName("followUp");
        connect(
            button, &QPushButton::clicked, this, [this, code = expression] { emit followUpChosen(code); },
            Qt::QueuedConnection);
        facts_->add(button);
    }
    for (const auto& [name, text] :
         {std::pair{tr("note"), entry.note == details.storedType || entry.note == "enum" ? "" : entry.note},
          {tr("stored as"), details.storedType},
          {tr("on disk"), details.storedBytes ? bytesText(static_cast<double>(*details.storedBytes)) : ""},
          {tr("chunks"), details.chunks.empty() ? "" : toText(details.chunks)},
          {tr("filters"), joined(details.filters, ", ")},
          {tr("link to"), details.linkTarget}})
        if (!text.empty())
            facts_->add(name, qt(text));
    facts_->add(makeLabel(details.attributes.empty() ? tr("No attributes") : tr("Attributes"),
                          details.attributes.empty() ? LabelRole::Muted : LabelRole::Title));
    for (const auto& [name, text] :
         std::span(details.attributes).first(std::min(details.attributes.size(), mostAttributes)))
        facts_->addStacked(qt(name),
                           qt(text).size() > longestText ? qt(text).left(longestText) + "…" : qt(text));
    if (details.attributes.size() > mostAttributes)
        facts_->add(makeLabel(
            tr("%1 more, which 'ls --details' lists").arg(details.attributes.size() - mostAttributes),
            LabelRole::Muted));
}

} // namespace tensorscope
