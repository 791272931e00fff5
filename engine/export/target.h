#pragma once

#include "engine/export/recipe.h"
#include "engine/io/details.h"
#include "engine/ops/op.h"

#include <map>

namespace tensorscope {

struct CallRecord;

/// A library that code can be written for, with all that sets it apart. Each has a file of its own.
struct Target {
    /// Op names, separated by spaces, and a Recipe in which $ stands for the op's name.
    using RecipeTable = std::vector<std::pair<std::string_view, std::string_view>>;
    /// For each kind of stored array, a Recipe over the parameters of `load` that gives it as NumPy's or
    /// SciPy's.
    using ReaderTable = std::map<PythonReader::Kind, std::string_view>;
    /// Throws for arguments that the library's form of an op would refuse, or silently get wrong.
    using Limit = void (*)(const CallRecord& call);

    /// How its views compare with those of a workbook.
    enum class Views : std::uint8_t {
        /// Code in its own spelling gives the same views and copies.
        Exact,
        /// What is a view here is one there, unless its recipe says otherwise.
        Kept,
        /// Only the ops with Trait::ViewEverywhere are sure to give views.
        Unsure,
    };

    /// As on the command line: "numpy".
    std::string_view id;
    /// "NumPy"
    std::string_view name;
    /// The family whose promotion it follows.
    Family family;
    /// Whether that family's spellings are its own. If not, every op but an operator needs a recipe.
    bool hasFamilySpellings;

    struct Syntax {
        /// Its rows among an elementwise op's spellings start with this; empty if it has the family's.
        std::string_view prefix;
        std::string (*dtype)(DType dtype);
        /// Methods.
        std::string_view cast, copy;
        /// A format for a row-major tensor, which is copied only if need be.
        std::string_view contiguous;
        /// Functions that make a tensor of lists, of a NumPy array and of a SciPy array; empty if none is
        /// needed.
        std::string_view fromData, fromArray, fromSparse;
        /// The lines that import what the code takes from the library by bare names.
        std::string (*bareImports)(std::string_view code);
    } syntax;

    struct Habits {
        /// Whether its functions take lists and numbers where they want tensors.
        bool takesPlainData;
        bool takesInitializerNames;
        /// Whether `floor` takes integers, and `abs` bools.
        bool roundsIntegers;
        /// Whether a bool operand beside another dtype is promoted in every op.
        bool promotesBooleans;
        /// Whether its functions promote as its operators do.
        bool functionsPromote;
        /// Whether it passes Python's floats through float32, and takes no complex number.
        bool narrowsPythonNumbers;
        bool indexesAsNumPy;
        /// Whether an assignment converts its value, and reads all of it before it writes.
        bool assignsAsNumPy;
        /// Whether assigning through arrays gives the tensor new memory, which its views do not see.
        bool arrayWritesDetach;
        /// Whether `+=` writes into the storage.
        bool updatesInPlace;
        /// Whether every reduction that takes `dtype=` here accumulates in it there.
        bool reducesInDType;
        /// Whether its CSR and CSC tensors may be unsorted, and repeat a cell.
        bool keepsEntriesAsGiven;
        bool hasGenerators;
        bool hasRecords;
        Views views;
    } habits;

    std::vector<Limit> limits;
    RecipeTable recipes;
    ReaderTable readers;
    /// The Python file, under resources/, of the helpers that its recipes call.
    std::string_view helpers;

    const FamilyRules& rules() const { return rulesOf(family); }
    /// In the order in which they are tried.
    std::vector<Recipe> recipesFor(const Op& op) const;

    std::string dtypeCode(DType dtype) const { return syntax.dtype(dtype); }
    std::string castCode(const std::string& tensor, DType dtype) const;
    std::string copyCode(const std::string& tensor) const;
    /// A tensor made of numbers or lists.
    std::string tensorCode(const std::string& data, DType dtype) const;
    /// Python for a value that holds no tensor.
    std::string literalCode(const Value& value) const;
};

const Target& mindSporeTarget();
const Target& numPyTarget();
const Target& torchTarget();

inline std::array<const Target*, 3> allTargets() {
    return {&mindSporeTarget(), &numPyTarget(), &torchTarget()};
}

/// The readers that need nothing of a target's own, and then `own`.
Target::ReaderTable commonReadersAnd(Target::ReaderTable own = {});

} // namespace tensorscope
