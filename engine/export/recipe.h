#pragma once

#include <string>
#include <vector>

namespace tensorscope {

/// How a target writes an op that it has no spelling for, or means differently. A row is
///
///   [flags] [conditions] code
///
/// and an op's rows are tried in order. One fits if its conditions hold, it mentions every argument
/// that differs from the default, and each plain placeholder has a value other than None.
///
///   {a}            an argument                  {axis?dim}   ", dim=…" if it is given
///   {shape:tuple}  a lone integer becomes (n,)  {axis:all}   None becomes every axis
///   {.dtype}       the result's dtype           {.shape}     `shape`, or else the result's
///   {-kind}        an argument to leave out     {p:any}      None is a value too
///   {i:long}       as int64; also :bool         {xs:spread}  its items as arguments
///   {a:raw}        before any conversion        {...}        what `...` collected
///   [mode='r']     a condition on a value       [a:2]        on a rank, or a word from isOfKind
///
///   [a:nonfinite]  also :zero; they look at the elements, and never hold for the target's own family
///   [shape:open]   it has a -1
///
/// Flags:  ~  the operands are first converted to the result's dtype
///         #  integers come back as int64
///         +  a copy, where Tensorscope may give a view
///         !  used even for code that was written in the target's own spelling
///
/// A name such as _pad is a helper function, from resources/export. The code "?why" refuses.
struct Recipe {
    explicit Recipe(std::string_view row);

    bool has(char flag) const { return flags.contains(flag); }

    std::string flags;
    std::vector<std::string> conditions;
    std::string code;
};

} // namespace tensorscope
