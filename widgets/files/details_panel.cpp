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
    const auto shortened = [](const std::string& text) {
        constexpr qsizetype longest = 2000;
        return qt(text).size() > longest ? qt(text).left(longest) + "…" : qt(text);
    };
    facts_->clear();
    for (const auto& [label, expression] : details.followUps) {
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
    if (!details.linesLeftOut.empty())
        facts_->add(makeLabel(tr("Lines left out"), LabelRole::Title));
    for (const auto& [number, text] : details.linesLeftOut)
        facts_->addStacked(tr("line %1").arg(number), shortened(text));
    facts_->add(makeLabel(details.attributes.empty() ? tr("No attributes") : tr("Attributes"),
                          details.attributes.empty() ? LabelRole::Muted : LabelRole::Title));
    for (const auto& [name, text, digest] :
         std::span(details.attributes).first(std::min(details.attributes.size(), mostAttributes)))
        facts_->addStacked(qt(name), shortened(text));
    if (details.attributes.size() > mostAttributes)
        facts_->add(makeLabel(
            tr("%1 more, which 'ls --details' lists").arg(details.attributes.size() - mostAttributes),
            LabelRole::Muted));
}

} // namespace tensorscope
