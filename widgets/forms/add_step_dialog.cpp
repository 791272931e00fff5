#include "widgets/forms/add_step_dialog.h"

#include "engine/ops/registry.h"
#include "engine/workbook/edits.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/forms/op_form.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include <algorithm>

namespace tensorscope {
namespace {

constexpr int noMatch = 5;

/// Lower is better: the name, then how it is written, then what its help says.
int matchOf(const Op& op, const QString& words) {
    const QString name = qt(op.name);
    if (name.startsWith(words, Qt::CaseInsensitive))
        return name.size() == words.size() ? 0 : 2;
    int best = name.contains(words, Qt::CaseInsensitive) ? 3 : noMatch;
    for (const Spelling* spelling : Registry::instance().spellingsOf(op)) {
        const QString written = qt(spelling->isOperator() ? spelling->operatorSymbol() : spelling->path);
        if (written == words || written.endsWith("." + words))
            best = 1;
    }
    const QString prose = qt(
        joined({op.name, op.group, op.help, translated(op.group.c_str()), translated(op.help.c_str())}, " "));
    const auto mentioned = [&](const QString& word) { return prose.contains(word, Qt::CaseInsensitive); };
    return std::ranges::all_of(words.split(' '), mentioned) ? std::min(best, 4) : best;
}

} // namespace

AddStepDialog::AddStepDialog(WorkspacePtr space, QString input, QWidget* parent)
    : StepDialog(std::move(space), tr("Add step"), parent),
      tensors_(workspace().tensorsBefore(workspace().stepCount())), input_(std::move(input)),
      search_(new QLineEdit), palette_(new QListWidget), help_(makeLabel({}, LabelRole::Muted)),
      example_(makeLabel({}, LabelRole::Muted)), form_(new OpForm) {
    if (!std::ranges::contains(tensors_, input_.toStdString(), &NamedValue::name))
        input_ = tensors_.empty() ? QString() : qt(tensors_.back().name);
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search ops"));
    search_->setPlaceholderText(tr("Search ops"));
    search_->installEventFilter(this);
    palette_->setAccessibleName(tr("Ops"));
    palette_->setFocusPolicy(Qt::NoFocus);
    example_->setFont(monoFont(0.9));

    auto* left = new QFrame;
    left->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    const PanelLayout choices(left);
    choices.body->addWidget(search_);
    choices.body->addWidget(palette_);
    auto* middle = new QFrame;
    middle->setFixedWidth(fontMetrics().averageCharWidth() * 48);
    const PanelLayout details(middle, " ");
    title_ = details.title;
    for (QWidget* part : std::initializer_list<QWidget*>{help_, form_, naming()})
        details.body->addWidget(part);
    details.body->addStretch();
    details.body->addWidget(example_);
    columns()->insertWidget(0, left);
    columns()->insertWidget(1, middle);

    connect(search_, &QLineEdit::textChanged, this, &AddStepDialog::search);
    connect(palette_, &QListWidget::currentRowChanged, this, &AddStepDialog::choose);
    connect(form_, &Fields::changed, this, &AddStepDialog::refresh);
    search({});
    search_->setFocus();
}

void AddStepDialog::search(const QString& typed) {
    const QString words = typed.simplified();
    std::vector<std::pair<int, const Op*>> matches;
    for (const Op* op : Registry::instance().byGroup())
        if (const int match = words.isEmpty() ? 0 : matchOf(*op, words);
            match < noMatch && !op->example.empty())
            matches.emplace_back(match, op);
    std::ranges::stable_sort(matches, {}, [](const auto& match) { return match.first; });

    listed_.clear();
    palette_->clear();
    int initial = 0;
    for (const auto& [match, op] : matches) {
        if (words.isEmpty() && (listed_.empty() || listed_.back()->group != op->group)) {
            auto* heading = new QListWidgetItem(qt(translated(op->group.c_str())).toUpper(), palette_);
            heading->setFlags(Qt::NoItemFlags);
            heading->setForeground(theme().muted);
            listed_.push_back(nullptr);
        }
        if (words.isEmpty() && op == &Registry::instance().op(tensors_.empty() ? "arange" : "transpose"))
            initial = palette_->count();
        palette_->addItem((words.isEmpty() ? "  " : "") + qt(op->name));
        listed_.push_back(op);
    }
    palette_->setCurrentRow(initial);
    if (listed_.empty())
        choose(-1);
}

void AddStepDialog::choose(int row) {
    call_ = {row >= 0 && row < std::ssize(listed_) ? listed_[row] : nullptr};
    form_->setVisible(call_.op != nullptr);
    title_->setText(call_.op != nullptr ? qt(call_.op->name) : QString());
    help_->setText(call_.op != nullptr ? qt(translated(call_.op->help.c_str())) : QString());
    example_->setText(call_.op != nullptr ? tr("Example: %1").arg(qt(call_.op->example)) : QString());
    if (call_.op != nullptr) {
        bool hasInput = false;
        for (const Parameter& parameter : call_.op->parameters) {
            const bool isInput =
                parameter.kind <= ParameterKind::Tensors && parameter.fallback.empty() && !input_.isEmpty();
            call_.arguments.push_back(
                !isInput ? ""
                         : (parameter.kind == ParameterKind::Tensor ? input_ : input_ + ", " + input_)
                               .toStdString());
            hasInput = hasInput || isInput;
        }
        form_->load(call_, tensors_);
        setFamilyVisible(!hasInput);
        naming()->tabAfter(form_->tabAfter(search_));
    }
    suggestName("y");
    refresh();
}

std::string AddStepDialog::write(const std::string& name, Family family) {
    if (call_.op == nullptr)
        throw Error("no op matches the search");
    CallForm form = call_;
    form.target = name;
    form.family = family;
    form_->read(form);
    if (form.op->is(Trait::Random))
        form.before = codeOf({&Registry::instance().op("seed"),
                              form.family,
                              {},
                              {toText(freshSeed(workspace().workbook))}}) +
                      "; ";
    return codeOf(form);
}

bool AddStepDialog::showError(const QString& message) {
    return call_.op != nullptr && form_->showError(message, true);
}

void AddStepDialog::clearError() {
    form_->clearError();
}

bool AddStepDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == search_ && movesInList(*event))
        return QApplication::sendEvent(palette_, event);
    return StepDialog::eventFilter(watched, event);
}

} // namespace tensorscope
