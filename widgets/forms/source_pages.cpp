#include "widgets/forms/source_pages.h"

#include "engine/io/formats.h"
#include "engine/ops/registry.h"
#include "engine/workbook/call_form.h"
#include "engine/workbook/edits.h"
#include "engine/workbook/typed_data.h"
#include "widgets/common/job.h"
#include "widgets/common/labels.h"
#include "widgets/files/address.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>

#include <algorithm>
#include <map>

namespace tensorscope {
namespace {

constexpr const char* automatic = "automatic";

std::string callOf(std::string_view op, Family family, std::vector<std::string> arguments,
                   const std::string& target = {}) {
    CallForm form{&Registry::instance().op(op), family, target, std::move(arguments)};
    form.arguments.resize(form.op->parameters.size());
    return codeOf(form);
}

class DataPage final : public SourcePage {
    Q_DECLARE_TR_FUNCTIONS(tensorscope::DataPage)

public:
    DataPage() {
        addLines("data", "1 2 3\n4 5 6");
        addDType(automatic);
    }

    QString hint() const override {
        return tr(
            "Type one row on each line, or paste cells from a spreadsheet or nested lists from Python.");
    }

    std::string write(const std::string& name, Family family) const override {
        return callOf("tensor", family, {readField("data", typedData), dtypeArgument(family)}, name);
    }
};

class FilePage final : public SourcePage {
    Q_DECLARE_TR_FUNCTIONS(tensorscope::FilePage)

public:
    explicit FilePage(const Workspace& workspace) : folder_(workspace.folder) {
        addPath("file", [this] {
            return QFileDialog::getOpenFileName(this, tr("Choose a data file"), qt(folder_.string()));
        });
        keys_ = addChoice("dataset", {}, true);
        connect(this, &Fields::changed, this, [this](const QString& changedField) {
            if (changedField == "file")
                listKeys();
        });
    }

    QString hint() const override {
        return tr("Only the parts that you look at are read, so the file can be of any size.");
    }
    QString suggestedName() const override { return typed("file").empty() ? "x" : address().name(); }

    std::string write(const std::string& name, Family family) const override {
        if (typed("file").empty())
            throw Error("file: choose a file");
        const std::string loading = address().loadCall(folder_);
        const bool isSparse = sparseKeys_.contains(address().key);
        return name + " = " + (isSparse ? loading : rulesOf(family).names.fromArrayCode(loading));
    }

private:
    Address address() const {
        return {QDir(qt(folder_.string())).absoluteFilePath(qt(typed("file"))), text("dataset")};
    }

    void listKeys() {
        listing_.start(
            [file = address().file.toStdString()](Context& context) {
                std::vector<Entry> tensors;
                walk(*openDataFile(file), context, [&](const Entry& entry) {
                    if (entry.kind == Entry::Kind::Dense || entry.kind == Entry::Kind::Sparse)
                        tensors.push_back(entry);
                });
                return tensors;
            },
            [this](const std::vector<Entry>& tensors) {
                QStringList keys;
                sparseKeys_.clear();
                for (const Entry& entry : tensors) {
                    keys << qt(entry.path);
                    if (entry.kind == Entry::Kind::Sparse)
                        sparseKeys_ << keys.back() << keys.back().mid(1);
                }
                keys_->clear();
                keys_->addItems(keys);
                emit changed("dataset");
            });
    }

    std::filesystem::path folder_;
    QComboBox* keys_;
    QStringList sparseKeys_;
    Job listing_;
};

class InitializerPage final : public SourcePage {
public:
    explicit InitializerPage(const Workspace& workspace) {
        QStringList names;
        for (const Op& op : Registry::instance().ops())
            if (op.is(Trait::Initializer))
                names << qt(op.name);
        addText("shape", "2, 3");
        addDType("float32");
        addChoice("initializer", names);
        for (const QString& name : names)
            for (const Parameter& parameter : Registry::instance().op(name.toStdString()).parameters)
                if (!parameters_.contains(qt(parameter.name)))
                    parameters_[qt(parameter.name)] = addText(qt(parameter.name), {});
        addText("seed", QString::number(freshSeed(workspace.workbook)));
        showParameters();
        connect(this, &Fields::changed, this, &InitializerPage::showParameters);
    }

    QString hint() const override { return qt(translated(chosen().help.c_str())); }
    QString suggestedName() const override { return isRandom() ? "w" : "x"; }

    std::string write(const std::string& name, Family family) const override {
        const std::string shape = typedIntegers(typed("shape"));
        std::vector<std::string> arguments;
        for (const Parameter& parameter : chosen().parameters) {
            const std::string given = typed(qt(parameter.name));
            arguments.push_back(given.empty() ? given
                                : parameter.kind == ParameterKind::Text
                                    ? pythonLiteral(given)
                                    : readField(qt(parameter.name), typedNumber));
        }
        const std::string seeding =
            isRandom() ? callOf("seed", family, {readField("seed", typedNumber)}) + "; " : "";
        const std::string dtype = dtypeArgument(family);
        if (!rulesOf(family).names.hasInitializers && chosen().plainForm)
            return seeding + name + " = " + asPlainOp(family, shape, dtype, arguments);
        const std::string typed =
            dtype.empty() ? spelled(DType::Float32, homeFamily) : dtypeArgument(homeFamily);
        const std::string tensor =
            callOf("initialized", homeFamily, {shape, typed, callOf(chosen().name, homeFamily, arguments)});
        return seeding + name + " = " + rulesOf(family).names.fromHomeCode(tensor);
    }

private:
    const Op& chosen() const { return Registry::instance().op(typed("initializer")); }
    bool isRandom() const { return chosen().is(Trait::Random); }

    std::string asPlainOp(Family family, const std::string& shape, const std::string& dtype,
                          std::vector<std::string> arguments) const {
        for (std::size_t i = 0; i < arguments.size(); ++i)
            arguments[i] = arguments[i].empty() ? chosen().parameters[i].fallback : arguments[i];
        PlainForm plain = chosen().plainForm(shape, arguments);
        if (Registry::instance().op(plain.op).takes("dtype")) {
            plain.arguments.push_back(dtype);
            return callOf(plain.op, family, plain.arguments);
        }
        return callOf(plain.op, family, plain.arguments) + (dtype.empty() ? "" : ".astype(" + dtype + ")");
    }

    void showParameters() {
        for (const auto& [name, line] : parameters_) {
            const auto parameter =
                std::ranges::find(chosen().parameters, name.toStdString(), &Parameter::name);
            setFieldVisible(name, parameter != chosen().parameters.end());
            if (parameter != chosen().parameters.end())
                line->setPlaceholderText(qt(parameter->fallback).remove('\''));
        }
        setFieldVisible("seed", isRandom());
    }

    std::map<QString, QLineEdit*> parameters_;
};

class LikePage final : public SourcePage {
    Q_DECLARE_TR_FUNCTIONS(tensorscope::LikePage)

public:
    explicit LikePage(const Workspace& workspace) {
        QStringList names;
        for (const NamedValue& tensor : workspace.tensorsBefore(workspace.stepCount()))
            if (tensor.value.is<Tensor>())
                names.prepend(qt(tensor.name));
        addChoice("like", names);
        addText("value", "1");
        addDType(automatic);
    }

    QString hint() const override {
        return tr("Takes the shape and dtype of another tensor, and fills it with one value.");
    }

    std::string write(const std::string& name, Family family) const override {
        if (typed("like").empty())
            throw Error("like: there is no dense tensor yet; make one first");
        const std::string value = readField("value", typedNumber);
        if (value == "0" || value == "1")
            return callOf(value == "0" ? "zeros_like" : "ones_like", family,
                          {typed("like"), dtypeArgument(family)}, name);
        return callOf("full_like", family, {typed("like"), value, dtypeArgument(family)}, name);
    }
};

} // namespace

std::string SourcePage::readField(const QString& name,
                                  const std::function<std::string(std::string_view)>& read) const {
    try {
        return read(typed(name));
    } catch (const Error& error) {
        throw Error("{}: {}", name.toStdString(), error.message());
    }
}

void SourcePage::addDType(const QString& chosen) {
    addChoice("dtype", QStringList{automatic} + dtypeChoices());
    setText("dtype", chosen);
}

std::string SourcePage::dtypeArgument(Family family) const {
    const std::optional<DType> dtype = dtypeNamed(typed("dtype"));
    return dtype ? spelled(*dtype, family) : "";
}

SourcePage* makeDataPage() {
    return new DataPage;
}

SourcePage* makeFilePage(const Workspace& workspace) {
    return new FilePage(workspace);
}

SourcePage* makeInitializerPage(const Workspace& workspace) {
    return new InitializerPage(workspace);
}

SourcePage* makeLikePage(const Workspace& workspace) {
    return new LikePage(workspace);
}

} // namespace tensorscope
