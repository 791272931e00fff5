<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Bits</name>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As other dtypes, where ≠ marks a value that changes:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mantissa</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>saved
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pale cells had a say, as candidates or as indices, but were not taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed cells are broadcast: they repeat a real cell, and take no memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It feeds %1 of the %2 cells of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It feeds %1 of the %2 cells of %3 that are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a say in %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain goes back further than is shown. Choose an earlier step to follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row-major, contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column-major, contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strided, not contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 skips the element at byte %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the offset, plus index × stride for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies outside the storage, so no real tensor can have this layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several cells read this one element; nothing is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A negative stride walks backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the byte at which each element starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty: indptr[%2] = %3 and indptr[%4] = %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds entries indptr[%2] = %3 up to indptr[%4] = %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is stored for [%1, %2], so it is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices[%1] is %2, so values[%1] is the whole of row %2. Its column %3 has the value %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 is in row %2, column %3 and has the value %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 is in row %2 and has the value %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry %1 is in column %2 and has the value %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 entries share this cell, and add up: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an explicit zero, which takes room like any entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is out of order: its cell comes before that of the entry before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entries per row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1,
averaged over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot stands for %1 × %2 cells. The brightest holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a part of the plot to zoom in, down to the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries in %1: %2. Click to zoom in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % filled. Dense is smaller than %2 above %3 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % filled. At this shape, %2 is never smaller than dense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty columns: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty rows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explicit zeros: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of order: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense stores every cell, zeros too. Read it row by row, and note what is not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2 holds %3, so these three numbers are noted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last: the three arrays are the COO form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indptr says where each row begins, so the row numbers can go. What is left is the CSR form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the entries of row %1, and add them on: indptr[%2] = %3 + %4 = %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y = %1 @ x takes one multiplication for each entry: %2 here, where dense takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is empty, so y[%1] is 0 without any work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs when you choose Run step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>no step sets &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is the workbook itself; choose another name for the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no view &apos;{}&apos;; it has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a cell of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no OpenCL device: no driver is installed, or none works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eigenvalues did not converge; does the matrix hold NaN or infinity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrices of shape {} are empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the singular values did not converge; does the matrix hold NaN or infinity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range is too narrow for its sigma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix is singular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix is not positive definite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs {} in memory at once, and the memory budget of {} has no room for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system has no room for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a copy. Axes {} and {} of {} run together in the new shape, so a step along axis {} would have to be {} × {} = {} bytes, but it is {}. No strides can describe that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a copy, because {} always copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a copy, because {} has gaps, and {} gives a tensor without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wanted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give {} a new axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off what is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange the operands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join along axis {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no form of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no form of {} with these arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} gives a view of a tensor that is assigned to, but there it would be a copy; take a copy() or assign earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot assign through a slice with a negative step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an assignment through arrays would not reach the other views of this tensor; take a copy() first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the script needs the name &apos;{}&apos; for itself; rename the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is still being computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {} cannot be exported to {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot combine arrays with a negative step in one index; use two steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give each assignment to elements a step of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy has no bfloat16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensors that are passed with * cannot be exported; pass them one by one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no {} of complex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there, axis=() reduces every axis instead of none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it gives a tensor of rank 0 no axis for {}; reshape the tensor first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leaves the result of {} undefined for an empty tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bound is beyond the range of {}; leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot compare uint64 with signed integers exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SciPy has no sparse {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot compute {} on {}; convert the tensor with astype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; has changed on disk or gone since it was loaded; load it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell the format from the name &apos;{}&apos;; end it with one of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; already exists; pass overwrite=True to replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write &apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; would need {}, but the disk has only {} free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open &apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is in none of the formats that Tensorscope reads: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is over 4 GiB, too large to append to safely; save to a new file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot append to &apos;{}&apos;: it is not an {} file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HDF5 reports: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a compressed chunk is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chunk has {} bytes instead of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its data is stored in &apos;{}&apos;, outside the file&apos;s own folder, which is refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its data is stored in &apos;{}&apos;, which is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its virtual sources are nested more than {} deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its virtual source file &apos;{}&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its virtual source &apos;{}&apos; is missing from &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read &apos;{}&apos; in &apos;{}&apos;: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs filter {}, which is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its elements are of type {}, not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a null dataspace, so it holds no elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it is shorter than its HDF5 header says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged HDF5 file, or is being written: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is a broken link or is damaged: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no &apos;{}&apos; in &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; in &apos;{}&apos; is a group; give the key of a dataset in it. It holds: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file already holds &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it ends inside its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a damaged .npy file: its header cannot be understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is truncated: it has {} bytes, but shape {} needs {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds a single array, so it takes no key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; holds elements of type &apos;{}&apos;, which are not numbers that Tensorscope reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .npy file holds one dense array; save to .h5 instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .npy file cannot hold {}; save to .h5, or convert with astype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only HDF5 files take compression and append</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integers cannot be raised to the negative power {}; convert them to floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} failed in {} with OpenCL error {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of {} items is over the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding must not be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of shape {} is empty, so it has nothing to repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window&apos;s size must not be negative, and its stride and dilation must be at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window of {} does not fit axis {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a diagonal needs two different axes, not axis {} twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not supported; apply it to the real and imaginary parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes {} and {} of shape {} have one letter but different lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot contract {} with {}: axis {} of the second has length {}, but its partner has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subscripts: &apos;{}&apos; may hold only letters and one &apos;...&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subscripts: &apos;{}&apos; is not for {} tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subscripts: &apos;{}&apos; does not fit shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subscripts: the output &apos;{}&apos; must have the inputs&apos; &apos;...&apos;, and only their letters, once each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes: {} and {} do not pair up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot contract {} with {}: axis {} of the first has length {}, but axis {} of the second has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes: an axis is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes: shape {} does not have {} axes to sum over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step must not be zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range is too long or not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not supported; convert it with astype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several tensors each need a name, as in save(file, x=x, y=y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose either overwrite or append</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index {} is out of range for axis {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index must be an integer, a slice, None, ... or an array of integers or booleans, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index may hold only one ...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} indices are too many for shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask of shape {} does not fit {}: on axis {}, {} ≠ {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a slice&apos;s step must not be zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices must be integers, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must not be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape {} does not suit this initializer, which needs a rank from {} to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale must be above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a must be below b, and sigma above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis 0 of shape {} does not divide into {} groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either data, or shape and init, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>init: expected an initializer such as One() or Normal(), not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>init: there is no initializer &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot join {} with {}: their ranks differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot join {} with {}: on axis {}, {} ≠ {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore does not join {} with {}; convert one of them with astype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs square matrices in the last two axes, not shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs at least two axes, not shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot solve {} for {}: b needs {} rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ord: a matrix norm is &apos;fro&apos;, &apos;nuc&apos;, ±1, ±2 or ±inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a norm is over one axis or two, not over {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normalized_shape {} is not the end of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has shape {}, but needs {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is one number, or one each for height and width, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window {} must be at least 1 on each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs an input (N, C, H, W) and a weight (out, C / groups, kH, kW), not {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot convolve {} with {} in {} groups: on axis 1, {} channels are not {} × {}, or axis 0 of the weight does not divide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding applies only with pad_mode=&apos;pad&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias has shape {}, but needs one number for each of {} output channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs an input (N, C, H, W) or (C, H, W), not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding must be at most half of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least one tensor is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a sparse tensor, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text in quotes, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is not one of &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: axis {} is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k is {}, but axis {} of shape {} has {} elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of shape {} is empty, so it has no median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices has shape {}, but needs the rank of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices of shape {} does not fit into {} on axis {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of rank 0 has no positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the classes must be integers, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore does not multiply {} by {}; convert one of them with astype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot multiply {} by {}: both need at least one axis; use * to scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot multiply {} by {}: axis {} of the first has length {}, but axis {} of the second has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot multiply {} by {}, because of their batch axes: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no argument &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of rank 0 has no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a NumPy array has no hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot become an integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for negative digits, use np.round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range needs a step other than 0, and at most {} items; use arange for more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to choose from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is over the limit of 128 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is outside its domain or range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed must not be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sigma must not be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no integer from {} up to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot hold the integers from {} up to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p must be from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights must not be negative, and at least {} of each row must be above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot choose {} from {} without repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p needs {} chances that add up to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights must be a vector or a matrix, not shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern: the brackets in &apos;{}&apos; do not pair up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern: it needs an arrow, as in &apos;b h w -&gt; b (h w)&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern: its left side has {} axes, but shape {} has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the length of all but one of ({}), as in {}=2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of shape {} does not split into ({}), whose known lengths make {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern has no axis &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pattern: &apos;{}&apos; must be on each side once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of shape {} is empty, so it has no largest or smallest element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one extent of {} may be -1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot reshape {} to {}: {} elements do not divide by {}, so axis {} has no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot reshape {} to {}: {} elements ≠ {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start_dim {} comes after end_dim {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes {} must list each of the {} axes of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a matrix, not shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot add sparse {} and {}: their shapes must be equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dividing by a sparse tensor would divide by its zeros; call to_dense() on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot multiply {} by {}: axis {} of the first has length {}, but axis 0 of the second has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse matrix takes a slice of rows, as in s[2:5]; for more, call to_dense() on it, which is lazy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>density must be from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {} has no {}; convert it with to_csr()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many arguments: it takes at most {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no argument &apos;{}&apos; among ({})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only {}={} is supported here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the argument &apos;{}&apos; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of pieces must be from 1 to {}, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of shape {} does not divide into {} equal pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size of a piece must be at least 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sizes add up to {}, but axis {} of shape {} has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some slice holds only NaN, so it has no position to give</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of repeats must not be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats has {} numbers, but axis {} of shape {} has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding {} needs two numbers for each padded axis of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of rank 0 has no triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a vector or a matrix, not shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source has {} axes, but destination has {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} of shape {} has length {}, not 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>window {} needs one size for each of the axes {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strides {} needs one number for each axis of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strides: {} is not a multiple of the item size, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape {} with strides {} reaches byte {} of a storage of {} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to see {} as {}, the last axis of shape {} must be contiguous and hold a multiple of {} bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the elements do not start at multiples of {} bytes; take a copy() first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a matrix with one number in each entry, not a {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {} cannot have shape {}, of rank {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must hold integers, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has shape {}, but needs {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a valid shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values must be an array, not a single number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values has shape {}, but needs {} for a tensor of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one for each value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one row of coordinates for each value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one more than the number of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one more than the number of columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indptr[0] is {}, but must be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indptr[{}] is {}, less than the {} before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indptr[{}] is {}, but the last must be the number of values, {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices[{}] is {}, outside axis {} of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}. Did you mean &apos;{}&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank {} is over the limit of {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape {} has a negative extent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape {} is over the limit of 2**58 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot broadcast {} with {}: on axis {}, {} ≠ {} and neither is 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} is out of range for rank {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot broadcast {} to {}, which has fewer axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot broadcast {} to {}: on axis {}, {} is neither {} nor 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore does not combine {} with {}; convert one of them with astype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not fit in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printing {} numbers is over the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has {} items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a single number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a dense tensor; call to_dense() on the sparse one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a tensor or numbers, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data is ragged: item {} {}, but the first at that depth has shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a complex number cannot become {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a single number, not a tensor of shape {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an integer, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is too large here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a real number, not a complex one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of shape {} is neither true nor false; use any() or all()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a dtype, such as {}, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a tuple or list, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpacking {} rows is over the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a NumPy scalar cannot be assigned to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this view is read-only; assign to a copy() of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is over the limit of {} items, or nested more deeply than {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no argument was given for the field &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format &apos;{}&apos; is over the limit of 9999 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format &apos;{}&apos; does not suit {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has a single &apos;{}&apos;; write it twice to show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: this is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no form of {} that takes these arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a: this needs a sparse tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no spelling of {} takes these arguments together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name: &apos;{}&apos; is not a valid name; use letters, digits and _</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot hold {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid name; use letters, digits and _</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &apos;{}&apos; is already in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a dense tensor with a name can be edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this cannot be called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* unpacks only inside a tuple, a list or a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timeit takes one expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many arguments for {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not apply to a sparse tensor; call to_dense() on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not apply to tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the elements of a dense tensor can be assigned to, not those of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;is&apos; compares only with None; use == instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is {}, which cannot be stored in place in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result has shape {}, which cannot be stored in place in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs step {}, which failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the assertion is false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the assertion is false: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot unpack {} values into {} names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; cannot be imported: a workbook has numpy, mindspore and math</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this integer is over the limit of 128 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a valid number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>\{} needs {} hexadecimal digits; for a plain backslash, write \\</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is nested more deeply than the limit of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected &apos;{}&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the statement ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loops are not supported: a workbook is a list of single steps. Use an op on the whole tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not supported: a workbook is a list of single steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dictionaries and sets are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this &apos;{}&apos; is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;,&apos; or &apos;{}&apos; before this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a name or an element can be assigned to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an argument without a name cannot follow one with a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensors inside tuples or lists cannot be compared; compare the tensors themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is over the limit of {} items; use a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not apply to {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not apply to {} and {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be indexed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index {} is out of range for a {} of {} items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a sparse matrix with a name can be edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a click edits a matrix of at most {} rows, columns and entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &apos;{}&apos;, the comma could be a decimal point or mark thousands; write it without a comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has &apos;...&apos; where numbers were left out; paste all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} has {} numbers, but the lines above have {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {}, column {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type or paste some numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbook has {}, over the limit of 16 MiB; keep large data in a file and load it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workbook is over the limit of {} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a workbook: workbooks are UTF-8 text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this workbook has format {}, but this version of Tensorscope reads only format {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a step that is still being computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this view is still being computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the figure is too large for an image; save it as SVG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a figure&apos;s name must end in .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no op matches the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file: choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like: there is no dense tensor yet; make one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name: use letters, digits and _, and start with a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these cells hold over {} entries, too many to draw; coalesce() adds the repeats up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis names: there are {} names for {} axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no picture yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no view to make a figure of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies numbers, nested lists or an array; MindSpore shares another Tensor. Floats become float32 in MindSpore and float64 in NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As tensor, but an array that already has the dtype is shared, not copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of zeros: float32 in MindSpore and float64 in NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of ones: float32 in MindSpore and float64 in NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor filled with one value. Without a dtype, NumPy takes the value&apos;s and MindSpore takes int64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros with the shape and dtype of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones with the shape and dtype of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value, in the shape and dtype of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly spaced numbers from start up to, but not including, stop. With one number, from 0 up to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number of evenly spaced values from start to stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor filled by an initializer such as One() or HeNormal(), or by its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor itself. MindSpore needs this call before it computes on an initialized tensor; a workbook does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones on the k-th diagonal, and zeros elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate grids from vectors. &apos;xy&apos; exchanges the first two axes; &apos;ij&apos; does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts each element to another dtype. Floats are cut towards zero to become integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NumPy array that shares a Tensor&apos;s memory: a write to one shows in the other. A Tensor that is not row-major is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tensor that shares a NumPy array&apos;s memory. An array that is not row-major is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills with ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills with zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills with one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws from a normal distribution. Sigma comes first, unlike in NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws evenly from -scale to scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A normal distribution limited to the range from a to b, which are values and not multiples of sigma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws evenly, with variance gain² × 2 / (fan_in + fan_out).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws normally, with variance gain² × 2 / (fan_in + fan_out).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws evenly, with variance gain² / fan; the gain suits the nonlinearity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws normally, with variance gain² / fan; the gain suits the nonlinearity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws with variance scale / fan. As in MindSpore, &apos;truncated_normal&apos; really draws evenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random orthonormal rows, or columns if there are more rows, times the gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A normal matrix with that fraction of each column set to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix with ones on its diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of a convolution that passes its input through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts the random numbers: the same seed gives the same values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NumPy generator, with a random stream of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws evenly from 0 up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws from the normal distribution with mean 0 and sigma 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws from a normal distribution. MindSpore takes the shape first, and NumPy last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws evenly from low up to high. MindSpore takes the shape first, and NumPy last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws integers from low up to, but not including, high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones with chance p and else zeros, in the shape and dtype of a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the successes in n trials of chance p. With n = 1, it is Bernoulli.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of a tensor, or the integers below a number, in random order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks rows of a tensor, or integers below a number, with chances p.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks positions in each row, with chances in proportion to its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same elements in another shape; one extent may be -1. It is a view unless no strides can describe it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorders the axes, by default in reverse. No data moves: only the strides change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchanges two axes, as a view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretches axes of length 1, and adds axes in front, by giving them stride 0. The view is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same values in a new storage: row-major (C), column-major (F) or as they lie (K).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All elements as a vector: a view if they are contiguous in that order, else a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s flatten: all elements as a vector, always copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s flatten: merges a range of axes. The method starts at axis 0, but ops.flatten at axis 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits, reorders and merges axes by name, as einops does. Give lengths that the pattern leaves open by name, as in h=2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves axes to new places, as a view; the others keep their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops axes of length 1. If a named axis is longer, NumPy refuses and MindSpore keeps it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds axes of length 1, as a view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses axes. NumPy gives a view with negative strides; MindSpore copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read-only view of a diagonal: its stride is the sum of two strides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read-only view of every window; the windows&apos; axes come last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A read-only view with any shape and byte strides that stay inside the storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same bytes read as another dtype. Nothing is converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor itself if it is row-major without gaps, else a copy that is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor itself if it is column-major without gaps, else a copy that is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat and pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the whole tensor along each axis. It is what a MindSpore Tensor&apos;s repeat does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats each element along an axis, or in the flattened tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts elements along axes; those that fall off come back at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s pad: one width, a (before, after) pair, or a pair for each axis from the first. Modes: constant, edge, reflect, symmetric, wrap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s pad: before and after for each axis, from the last. Modes: constant, replicate, reflect, circular.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeroes what lies above the k-th diagonal of the last two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeroes what lies below the k-th diagonal of the last two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s diag: puts a vector on a diagonal, or gives a matrix&apos;s diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s diag: always builds, doubling the rank. To take a diagonal, use diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors along an axis that they have. MindSpore needs equal dtypes; NumPy promotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors of one shape along a new axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins side by side: along axis 1, or end to end for vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins one above the other; vectors become rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins in depth, along axis 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins side by side; vectors become columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s split: a number is a count of equal views; a list gives the places to cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As split, along the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As split, but the first pieces may be one longer than the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s split: a number is the size of each view, not a count as in NumPy; a list gives all sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most that many views of one size; the last may be shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One view for each position along an axis, without that axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks elements: 0 is the first, -1 the last, 1:3 a slice, ... all remaining axes. Slices give views; lists and masks give copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks whole slices along an axis. MindSpore calls it gather; PyTorch&apos;s gather is gather_elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks one element for each index, as with the result of argsort. The other axes broadcast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As take_along_axis, but the result has exactly the shape of the indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a where the condition is true, and b elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with one value wherever the mask is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s nonzero: the positions of what is not zero, as one vector for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions of what is not zero, one row for each. It is MindSpore&apos;s nonzero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns each class number into a vector with a single 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds element by element. Shapes broadcast: an axis of length 1 stretches to match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracts b from a, element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies element by element. The matrix product is matmul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides a by b. Integers give float64 in NumPy and float32 in MindSpore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides and rounds down, so -7 // 2 is -4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left after floor_divide. It has the sign of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left after dividing towards zero. It has the sign of a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises a to the power b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger of a and b. NaN wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller of a and b. NaN wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the sign of each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies each element as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance of each element from zero. MindSpore keeps a complex dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-1, 0 or 1; a complex number is divided by its magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each element by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 / a, as a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a equals b. NaN equals nothing, not even NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a differs from b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a is below b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a is at most b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a is above b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a is at least b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where both are true, that is, not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where either is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where exactly one is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the element is false, that is, zero. It is what ~ does to a MindSpore Tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bits that are set in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bits that are set in either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bits that are set in exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips every bit. It is what ~ does to a NumPy array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the bits of a left by b places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the bits of a right by b places, keeping the sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number; halves go to the even one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 over the square root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e to the power of each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 to the power of each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exp(a) - 1, accurate near zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm to base 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log(1 + a), accurate near zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle with this sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle with this cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle with this tangent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle of the point with y = a and x = b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the vector (a, b).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic tangent, which squeezes any number into -1 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of sinh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of cosh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of tanh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the sign of the imaginary part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle of a complex number, from -π to π.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the element is NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the element is infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the element is neither NaN nor infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the element is +∞.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the element is -∞.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces negative elements with zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 / (1 + exp(-a)), which squeezes any number into 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a times its sigmoid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a times the chance that a standard normal number is below a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The approximation of gelu by tanh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides and rounds towards zero, so -7 over 2 is -3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits each element to a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to a number of decimals; halves go to the even digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real parts, as a view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imaginary parts, as a view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces NaN with a number, and infinities with the largest finite ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where |a - b| ≤ atol + rtol × |b|.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether isclose holds everywhere. It gives a Python bool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the shapes and all elements are equal. It gives a Python bool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the elements along the axes, or all of them. Small integers are widened to 64 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average along the axes. Of integers, NumPy gives float64; MindSpore keeps the dtype and drops the fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the elements along the axes. Small integers are widened to 64 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s pair: the largest elements along an axis, and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest element along the axes. Any NaN makes the result NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s pair: the smallest elements along an axis, and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest element along the axes. Any NaN makes the result NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the first largest element along an axis, or in the flattened tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the first smallest element: int64 in NumPy and int32 in MindSpore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where every element along the axes is true, that is, not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where some element along the axes is true, that is, not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation. It divides by the count minus ddof, which is 0 here and 1 in PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of what is not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance. It divides by the count minus ddof, which is 0 here and 1 in PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance of what is not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the elements that are not zero: int64 in NumPy and int32 in MindSpore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of what is not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product of what is not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average of what is not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As max, but NaN is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As min, but NaN is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As argmax, but NaN is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As argmin, but NaN is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running sums along an axis. NumPy widens small integers; MindSpore keeps them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MindSpore Tensor&apos;s cumsum, which unlike ops.cumsum widens small integers to int32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running products along an axis. Small integers are widened to 64 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s sort: the sorted values, NaN last. It is always stable here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s sort: the sorted values, and their int32 positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions that sort an axis: int64 in NumPy and int32 in MindSpore. It is always stable here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The k largest or smallest values in order, and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s median: the middle value, or the mean of the middle two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median of what is not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s median: the lower of the middle two, and its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s unique: the distinct values, sorted; on request their first positions, each element&apos;s value and their counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s unique: the distinct values as they first appear, and which of them each element is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear algebra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix product over the last two axes; axes before them are batches and broadcast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names each axis with a letter, multiplies, and sums over the letters that are not after the arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums over the last axis of a and the second-last of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums over the last axis of both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every element of a times every element of b, as a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums over the last n axes of a and the first n of b, or over two lists of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of vectors along one axis, or a matrix norm over two. By default, the root of the sum of squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of each square matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x for which a @ x is b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The determinant of each square matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangular L for which L @ L.T is a positive definite matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q with orthonormal columns and upper triangular R, with Q @ R = a. Modes: reduced, complete, r.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascending eigenvalues of a symmetric matrix, and its eigenvectors in columns. The vectors&apos; signs are arbitrary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascending eigenvalues of a symmetric matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s singular value decomposition: (U, s, Vh). The vectors&apos; signs are arbitrary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s singular value decomposition: (s, U, V), where V is not transposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns scores along an axis into positive numbers that add up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of softmax, without its underflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the last axes mean 0 and variance 1, then scales and shifts them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides the weight (out, C / groups, kH, kW) over images (N, C, H, W). pad_mode is valid, same, or pad to use padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest element of each window. By default the windows do not overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of each window. The stride is 1 by default, unlike in max_pool2d and PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed rows: row r holds the entries from indptr[r] up to indptr[r + 1], and indices gives their columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to a CSRTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates: each row of indices is the (row, column) of one value. Repeats add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to a COOTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compressed columns: column c holds the entries from indptr[c] up to indptr[c + 1], and indices gives their rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to a CSCTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole rows: values[i] is row indices[i], and all other rows are zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to a RowTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates in any rank: each row of indices is the position of one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to a SparseTensor. Of a dense tensor, it keeps what is not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dense tensor, with zeros wherever no entry is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indptr array of a sparse tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indices array of a sparse tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values array of a sparse tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix with that fraction of its cells chosen at random, and values from 0 to 1. Formats: csr, csc, coo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts the entries, and adds those of one cell together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice of a matrix&apos;s rows, as CSR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alpha × a + beta × b. It is sparse if both are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a - b. It is sparse if both are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the stored entries by a number, or by the elements of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides the stored entries by a number, or by the elements of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the sign of each entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance of each cell from zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of all entries, or of each row or column; the axis stays, with length 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix product. It is CSR if both are sparse, and else dense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array or sparse matrix from a file. Only the parts that are looked at are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes tensors to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes in one element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of elements; of a sparse tensor, the number stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes in all elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes from one element to the next along each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strides in elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the elements lie in row-major order without gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only element, as a Python number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elements as nested Python lists.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fields</name>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if it exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initializer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis names</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Making tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From numbers, lists, NumPy arrays and other tensors, with any number of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor is a block of numbers with a shape. The smallest has no axes at all: one number, with the shape ().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list or a tuple gives one axis. A second argument chooses the dtype, the type of every element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists inside a list give two axes. Axis 0 runs down, and axis 1 across. Double-click a cell to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NumPy array becomes a Tensor in the same way, and keeps its shape and dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A third axis makes a stack of tables. Axes can have names, and each keeps its colour wherever it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page, line, word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor can take its shape and dtype from another. Only the values are new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many axes does Tensor([[[7]], [[8]]]) have, and how long is each?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three, as there are three opening brackets in a row: two tables of one row and one column, (2, 1, 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dtypes and promotion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the bits mean, what a conversion loses, and which dtype a mix gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A float is a sign, an exponent and a mantissa. No mantissa is exactly 0.1, so each float dtype holds its own nearest number. Click the other cells too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converting to an integer cuts the fraction off, towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An int8 has one byte, whose first bit counts as -128. So it holds -128 to 127, and no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When two dtypes meet, both are promoted to one that can hold either. Here int8 and float32 give float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison gives bool, whatever it compares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain Python number takes the dtype of the array. What is the first element of small + 100?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is -56. The result is still int8, which cannot hold 200, so it wraps around by 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a tensor knows about itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape, dtype, ndim, size, itemsize, nbytes, strides and T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The panel on the right lists the attributes of this tensor. The next steps read them in code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape is the length of each axis, ndim the number of axes, and size the number of elements. len is the length of axis 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dtype decides itemsize, the bytes in one element. nbytes is size × itemsize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strides says how many bytes one step along each axis moves: 12 to the next row, and 4 to the next column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T turns rows into columns. Shape and strides are both reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>str shows the values, and repr adds the shape and dtype. hash gives a number that stands for the tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A float64 has 8 bytes. What are nbytes and strides of x.astype(mstype.float64)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>48 bytes and (24, 8). The shape is the same, but every element and so every step is twice as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions, slices, the ellipsis, lists and masks; which share memory and which copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions count from 0. Every value here tells its own place: 23 is in row 2, column 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number picks a row, and that axis is gone. Negative numbers count from the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice start:stop keeps its axis, and stops before stop. Point at the result to see where each cell comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dots stand for all the axes that are not written, so this is the last column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice copies nothing. With a step of 2 it takes longer strides through the same storage, and skips the dashed elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list picks rows in any order, even twice. No strides can do that, so the result is a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mask of bools keeps the cells where it is true, as one vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are the shape and the values of x[1:, ::-2]?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(3, 3). It has rows 1, 2 and 3, and of each every second column from the last: columns 4, 2 and 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strides and views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why a transpose is free, and when a reshape is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is one long row. A tensor is a way to walk it: for each axis, a stride says how many bytes one step moves. Point at any cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transpose only exchanges the strides. No element moves, so it takes no time, however large the tensor is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reverse an axis, start at its end and make the stride negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stride of 0 stays where it is, so one row can pose as three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read row by row, t jumps back and forth through the storage. No single stride does that, so this reshape must copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you: make the shape (4, 3) and both strides 8 bytes, and you have every window of three neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views share their storage, so a write through one shows in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That write went to t[0, 2]. Which cell of x is 99 now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x[2, 0]. Both are the element at byte 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operators and comparisons, cell by cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators work on each cell by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the other operand. Change any of its cells later, and every step below follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+, -, * and the power ** pair the cells at the same place. Point at the result, or press Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/ divides exactly, // rounds the quotient down, and % gives what is left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ops chain. Here one cell is traced back through every op to the numbers that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparisons ==, !=, &lt;, &lt;=, &gt; and &gt;= give a bool for each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where takes each cell from one of two tensors. The one not taken is pale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first cell of b - a is -5. What is it in (b - a) // 2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is -3. The exact quotient is -2.5, and // rounds down, not towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcasting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How shapes that differ are stretched to fit, and what to do when they are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three shops sell four kinds of fruit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shop, fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each fruit has one price, in every shop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes are lined up at their last axes. price has no shop axis, so it is repeated for each shop. The dashed copies are never really made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each shop gives some extra of every fruit away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fails, because the last axes are 4 and 3. Choose the first fix, and then undo it with Ctrl+Z to see the error again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None adds an axis of length 1, which makes gift a column. An axis of length 1 stretches to any length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides can stretch at once. What shape does a (3, 1) column times a (4,) row have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(3, 4): a multiplication table. The column is repeated across, and the row down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concat and stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making an axis longer, or adding a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is the first of two tensors to join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second has the same shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concat makes an axis longer, by default axis 0. The number of axes stays the same. ops.Concat() is another way to write it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along axis 1, they stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stack adds an axis, whose position says which tensor a cell came from. ops.Stack() does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All other axes must agree. These two differ on axis 1, so that is the only axis to join them along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What shape does ops.stack((a, b), axis=2) have, and what is at [0, 0]?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(2, 3, 2). The new axis comes last, so each place holds a pair: at [0, 0], 1 and 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reductions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum, mean, max, all and any: the axis that you name is the one that goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points of three players in four rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>player, round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reduction folds an axis away. Summing over the rounds leaves one total for each player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without an axis, all of them go. mindspore.numpy.sum(points) is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max takes one cell, though all in its column are candidates. argmax gives its position instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all asks whether every cell is true, and any whether at least one is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep_dims leaves the axis there with length 1, so that the result broadcasts against the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the shape of points.argmax(axis=0), and what does it tell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(4,). The player axis goes, and for each round the number of its winner is left: 2, 0, 1 and 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matmul and einsum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows times columns, and one notation for every sum of products.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two recipes, and how much of three ingredients each takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recipe, ingredient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each ingredient costs in two shops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ingredient, shop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell of a matrix product is a row times a column, added up. The axis that the two share is gone. Press Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row and the column must be equally long. Here they have 3 and 2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>einsum gives each axis a letter, multiplies, and sums over the letters that are not after the arrow. This is the same product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convolution is a sum of products too, over a window that slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In np.einsum(&apos;ri,is-&gt;i&apos;, needs, costs) only the ingredient is kept. What is summed for ingredient 0?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every recipe in every shop: (2 + 1) × (3 + 4) = 21.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializers and random numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling a shape by a rule, and why the scale of random weights matters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of data, give a shape, a dtype and an initializer: a rule that fills the tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal draws random numbers, by default close to 0. The seed makes them the same each time; change it and they all change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large tensor is easier to see as a picture. This is the input of a layer, with a spread of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each output adds 256 products, so weights with a spread of 1 make the signal about √256 = 16 times larger. A few such layers overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XavierNormal scales the weights by the size of the layer, and the spread stays near 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed is set to 1 again, and the same tensor is drawn. How many cells equal those of weights?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 12. The same seed starts the same stream of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing with NumPy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which conversions copy, and which give two names to one storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy array. The inspector tells arrays from MindSpore Tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor(a) copies. The Memory view shows nothing else on its storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor.from_numpy(a) copies nothing: the array and the Tensor are one storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asnumpy goes the other way, and shares too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A write to the array shows in the Tensor that shares it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now write to the array that came from asnumpy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After both writes, what do copied and shared hold?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copied is 1, 2, 3, -1, through back. shared is 100, 2, 3, 4, through a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COO, CSR and RowTensor: storing only what is not zero, and what indptr means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of this matrix is zero, but a dense tensor stores every cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COO lists a row, a column and a value for each entry. SparseTensor does the same for any number of axes. Point at either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorted by row, the row numbers repeat, so CSR keeps only where each row begins. Press Play to watch that happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row r holds the entries from indptr[r] up to indptr[r + 1]. Click cells to add and remove entries, and watch which pointers move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A product needs only the stored entries, and CSR hands them over row by row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays may be untidy: a cell can come twice and then adds up, a zero can be stored, and the order is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A RowTensor keeps whole rows, which suits a table of which only a few rows are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large matrix shows as a density plot. Click it to zoom in, down to its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix has four rows, with 1, 0, 0 and 2 entries. What is its indptr?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0, 1, 1, 1, 3. It is the running count of entries, and an empty row repeats the number before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heart of a transformer, from a matmul, a mask and a softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three words each ask a question: a query of two numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asker, feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each word also has a key, which says what questions it answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word, feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And each has a value: what it hands over when it is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word, content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score is a query times a key, and is high where they point the same way. Dividing by √2, the root of their length, keeps scores moderate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word may not look at later words, so their scores become minus infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>softmax turns each row into shares that add up to 1. Minus infinity gets none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is shares @ v, a mix of the values. What is its first row?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 and 0, the first value itself. The first word can look only at itself, so its share is 1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::ActivityIndicator</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::AddStepDialog</name>
    <message>
        <source>Add step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search ops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::DataPage</name>
    <message>
        <source>Type one row on each line, or paste cells from a spreadsheet or nested lists from Python.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for OpenCL devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Document</name>
    <message>
        <source>Delete step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::EffectRunner</name>
    <message>
        <source>running…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::ExplainPage</name>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace to the sources</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::ExportCodeDialog</name>
    <message>
        <source>Export code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only what step %1 needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn by the library, so the numbers differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saved beside the script, so the numbers match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the script, to write the random numbers beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::ExportDataDialog</name>
    <message>
        <source>Export tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file exists. Choose below whether to replace it or add to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::FacetsPage</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::FaultPage</name>
    <message>
        <source>Shapes that do not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix product pairs each row of the first with each column of the second, so the two must be equally long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the axis along which they are joined may differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacking adds an axis, so all shapes must be the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reshape keeps every element, so the lengths must multiply to the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broadcasting lines the shapes up at their last axes. In each column the lengths must be equal, or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a multiple of %1 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a fix that does what you meant:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Fields</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::FilePage</name>
    <message>
        <source>Choose a data file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the parts that you look at are read, so the file can be of any size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::FileTree</name>
    <message>
        <source>Open or drop a data file to browse it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add as step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a dataset in the Files tree to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no numbers to show: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Heatmap</name>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampled: 1 row in %1 and 1 column in %2. Slice the tensor to see every element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours show the magnitude.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red is NaN or infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tensor has no elements.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the step to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at any call inside this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy scalar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared with %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Job</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::LayoutSliders</name>
    <message>
        <source>offset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::LessonGallery</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lesson is a workbook that you can change. To write your own, add notes to steps and use Step → Teach with this step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::LikePage</name>
    <message>
        <source>Takes the shape and dtype of another tensor, and fills it with one value.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::MainWindow</name>
    <message>
        <source>New step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a line, or press Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload data files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save workbook &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export tensors…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;tensor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a &amp;line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tea&amp;ch with this step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;figure…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous s&amp;tep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System l&amp;anguage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach with step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device: %1 ▾</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbooks and data (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::MemoryPage</name>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other strides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits of the chosen cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::NewTensorDialog</name>
    <message>
        <source>New tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::OpForm</name>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Player</name>
    <message>
        <source>‹ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::QuestionPage</name>
    <message>
        <source>Predict first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::SliceBar</name>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position on axis %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::SparsePage</name>
    <message>
        <source>Click cells of the matrix to add and remove entries, or type the arrays. A semicolon starts the next row of an array.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::SparseView</name>
    <message>
        <source>Sparse diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dense → COO → CSR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSR × vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tensor has no elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrays show only the entries in these cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at the matrix or at its arrays. Click a cell to add or remove an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at the matrix or at its arrays.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::Stage</name>
    <message>
        <source>Edit cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or remove entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step gives no value to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::StepDialog</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::StepEditor</name>
    <message>
        <source>Run step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch, time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit step: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::StepList</name>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predict the result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::TeachingDialog</name>
    <message>
        <source>Teach with this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lesson title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a title, notes show above the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It hides the result until Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown with the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever was open last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step will open in this view, on this cell.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::TensorView</name>
    <message>
        <source>All slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::ValuesGrid</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This tensor has no elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a dense tensor with a name can be edited here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::WelcomePage</name>
    <message>
        <source>Build a tensor, see how it lies in memory, chain ops on it,
and look inside HDF5 files of any size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tensorscope::WorkbookFiles</name>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbooks (*.tensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this workbook?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
