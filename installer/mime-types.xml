<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tensorscope-workbook">
    <comment>Tensorscope workbook</comment>
    <comment xml:lang="zh_CN">Tensorscope 工作簿</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tensorscope.Tensorscope"/>
    <magic><match type="string" offset="0" value="# tensorscope "/></magic>
    <glob pattern="*.tensors"/>
  </mime-type>
  <mime-type type="application/x-numpy-data">
    <comment>NumPy array</comment>
    <magic><match type="string" offset="0" value="\x93NUMPY"/></magic>
    <glob pattern="*.npy"/>
  </mime-type>
  <mime-type type="application/x-numpy-archive">
    <comment>NumPy arrays</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.npz"/>
  </mime-type>
  <mime-type type="application/x-safetensors">
    <comment>safetensors weights</comment>
    <glob pattern="*.safetensors"/>
  </mime-type>
  <mime-type type="text/x-matrix-market">
    <comment>Matrix Market matrix</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="%%MatrixMarket"/></magic>
    <glob pattern="*.mtx"/>
  </mime-type>
</mime-info>
