<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tensorscope.Tensorscope</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tensorscope</name>
  <summary>Build, inspect and chain tensors</summary>
  <summary xml:lang="zh-CN">构建、查看张量并串联算子</summary>
  <description>
    <p>Tensorscope shows where each element of a tensor lies in memory, which elements an op makes it from,
      and what the arrays of a sparse matrix mean. Its lessons need no code.</p>
    <p>It pictures, audits and compares HDF5, NumPy, safetensors and other files of any size, and exports
      a chain of ops as a script for MindSpore, NumPy or PyTorch.</p>
  </description>
  <launchable type="desktop-id">org.tensorscope.Tensorscope.desktop</launchable>
  <provides>
    <binary>tensorscope</binary>
    <mediatype>application/x-tensorscope-workbook</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
