#pragma once

#include "engine/export/export_code.h"

#include <set>

namespace tensorscope {

/// What writing one step needs to know about the whole script.
struct ScriptState {
    const ExportOptions& options;
    std::filesystem::path folder;
    Context& context;
    /// Whether the whole workbook is written for the target's own library.
    bool isAllNative = false;
    /// Storages that some step assigns into or asks about: for these, view or copy decides the values.
    std::set<std::uint64_t> written = {};
    /// Storages that go by more than one name so far.
    std::set<std::uint64_t> shared = {};
    /// Storages whose layout some step asks about.
    std::set<std::uint64_t> inspected = {};
    /// Sparse tensors whose entries lie in the script just as they do here.
    std::set<const Sparse*> verbatim = {};
    std::vector<NamedTensor> frozen = {};
    /// Comments for the step that is being written.
    std::set<std::string> remarks = {};

    const Target& target() const { return *options.target; }
};

std::filesystem::path frozenFileOf(const ExportOptions& options);

/// The target's code for parts of the step.
class StepCode {
public:
    virtual ~StepCode() = default;

    virtual std::string at(Span span) = 0;
    /// The items of the tuple that is written there; nothing if it is no tuple.
    virtual std::vector<std::string> itemsAt(Span span) = 0;
};

/// One call of an op, with the dtype and aliasing that it has in the workbook.
std::string writeCall(const CallRecord& call, StepCode& code, ScriptState& state);

/// `a[key] = value`, from the record of the op "assign". `value` replaces the written one if given.
std::string writeAssignment(const CallRecord& call, StepCode& code, ScriptState& state,
                            const std::string& value = {});

} // namespace tensorscope
