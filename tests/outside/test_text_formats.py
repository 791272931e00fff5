"""CSV and Matrix Market, as programs write them and as people save them."""

import gzip
import unittest
from pathlib import Path

import numpy as np
import scipy.io
import scipy.sparse
from support import InFolder, random_bits

NAN = np.nan


class TextFiles(InFolder):
    def assert_read_as(self, wanted, after=""):
        for i, text in enumerate(wanted):
            Path(str(i)).write_bytes(text.encode())
        self.assert_gives({f"load('{i}'){after}": array for i, array in enumerate(wanted.values())})

    def assert_refused(self, causes):
        for text, cause in causes.items():
            Path("f").write_text(text)
            self.assertIn(cause, self.refusal("load('f')"))


class Csv(TextFiles):
    def test_the_same_table_however_it_was_saved(self):
        texts = [
            "1,2.5\n-3,4000",
            "\ufeffx,y\r\n1,2.5\r\n\r\n-3,4000\r\n,\r\n",
            "x\ty\r1\t2.5\r-3\t4000\r",
            "sep=;\nMy title;\nExported;2024\n\nx;y\n1;2,5\n−3;4.000,0\n",
            'A title, with a comma, 2024\n"x","two\nlines"\n"1","2.5"\n"-3","4,000.0"\n',
            "# x y\n  1   2.5e0\n# a remark\n -3   +4000\n",
            ",x,y,\n,1,2.5,\n,-3,4000,\n",
            "x | y\n1 | 2.5\n-3 | 4 000\n",
            "```csv\n１,２．５\n－３,4000\n```\n",
        ]
        self.assert_read_as(dict.fromkeys(texts, [[1, 2.5], [-3, 4000]]))

    def test_dtypes_and_missing_cells(self):
        self.assert_read_as(
            {
                "1\n2\n": [1, 2],
                "1,2\n": [[1, 2]],
                f"{2**53 + 1},-1\n": [[2**53 + 1, -1]],
                f"{2**64 - 1}\n": np.uint64([2**64 - 1]),
                "TRUE,false\n": [[True, False]],
                "1,(2-3j)\n": [[1, 2 - 3j]],
                "a,b,c\n,NA,1\n2,-Inf,\n3,4,5\n": [[NAN, NAN, 1], [2, -np.inf, NAN], [3, 4, 5]],
                "id,2019,2020\n1,5,6\n": [[1, 5, 6]],
                ",0,1\n0,5,6\n1,7,8\n": [[0, 5, 6], [1, 7, 8]],
            }
        )

    def test_columns_by_name(self):
        Path("f").write_text(f'name,id,x\n"Li, ""L""",{2**53 + 1},0.5\n=1+1,7,\n')
        self.assert_gives({"load('f')['id']": [2**53 + 1, 7], "load('f', 'x')": [0.5, NAN]})
        self.assertEqual(self.run_code("print(load('f')['name'])"), "['Li, \"L\"' '=1+1']\n")
        Path("f").write_text(f"id,x\n{2**53 + 1},0.5\n")  # as one matrix of floats it would lose a digit
        self.assert_gives({"load('f')['id']": [2**53 + 1]})

    def test_no_row_is_taken_for_a_title(self):
        texts = [
            "NAME,X\nfoo,\nbar,1\n",
            "Title\nname,x,y\n,m,s\nfoo,,3\nbar,1,4\n",
            "x y\nfoo NA 3\nbar 1 4\n",
        ]
        self.assert_read_as(dict.fromkeys(texts, [NAN, 1]), "['x']")
        Path("f").write_text("name,chromosome\na,1\nb,X\nc,2\n")
        self.assertIn("line 3, column 2", self.refusal("load('f')['chromosome']"))
        self.assertEqual(self.run_code("print(load('f', 'Chromosome', text=True))"), "['1' 'X' '2']\n")

    def test_rows_of_words_for_no_value_are_data(self):
        for first in ("n.d.,n.d.", "failed,failed", "<0.1,<0.1", "None,None"):
            Path("f").write_text(f"id,a,b\ns1,{first}\ns2,1,2\ns3,3,4\n")
            self.assertEqual(self.run_code("print(len(load('f', 'a', text=True)))"), "3\n", first)
            self.assertIn("line 2", self.refusal("load('f', 'a')"))

    def test_quotes_and_the_header_come_first(self):
        self.assert_read_as(
            {
                "id,runs\n3,151 150\n4,17 9\n": [3, 4],
                'id,place\n3,"Lyon; 2 km, east"\n4,"Bern; 1 km, west"\n': [3, 4],
                '"id" "rate"\n"1" 3 12\n"2" 4 17\n': [3, 4],
            },
            "['id']",
        )
        self.assert_read_as({"land,1990,2000\nA,1.5,2\nB,3.5,4\n": [1.5, 3.5]}, "['1990']")
        self.assert_read_as({"0 1.5\n#1 99\n2 2.5 # checked\n": [[0, 1.5], [2, 2.5]]})

    def test_an_option_settles_each_doubt(self):
        for data, cause, option, wanted in [
            (b"t\n1,5\n2,25\n", "delimiter=';'", "delimiter=';'", [1.5, 2.25]),
            (b"1990,2000\n1,2\n3,4\n", "header=True", "header=True", [[1, 2], [3, 4]]),
            (b"a,b\nlow,high\n1,2\n3,4\n", "skiprows=[1]", "skiprows=[1]", [[1, 2], [3, 4]]),
            ("身高,体重\n1,2\n".encode("gbk"), "UTF-8", "encoding='gbk'", [[1, 2]]),
            ("a,b\n1,2\n".encode("utf-16"), "UTF-16", "encoding='utf-16'", [[1, 2]]),
        ]:
            Path("f").write_bytes(data)
            self.assertIn(
                cause, self.refusal("print(load('f') + 0)" if b"low" not in data else "load('f', 'a')")
            )
            self.assert_gives({f"load('f', {option})": wanted})

    def test_what_is_left_out_is_shown(self):
        Path("f").write_text("Bench 4\n\nt,v\ns,km/h\n1,2\n3,4\n")
        self.assertEqual(self.listing("f")[""]["lines_left_out"], {"1": "Bench 4", "4": "s,km/h"})

    def test_no_integer_is_rounded_and_no_other_format_is_a_table(self):
        Path("f").write_text(f"id,v\n{2**53 + 1},1\n,2\n")
        self.assertIn("would be rounded", self.refusal("load('f', 'id')"))
        self.assert_refused({'{"a": [1, 2],\n "b": [3, 4]}': "JSON", "[[1, 2],\n [3, 4]]\n": "JSON"})
        remarked = "% by hand\n%%MatrixMarket matrix coordinate real general\n1 2 1\n1 2 4\n"
        self.assert_read_as({remarked: [[0, 4.0]]}, ".to_dense()")
        self.assert_read_as({"name,city\nAda,Bern\nLi,Lyon\n": 2}, ".shape[0]")

    def test_doubt_names_the_place(self):
        self.assert_refused(
            {
                "a;b\n1;1,234\n2;5\n": "line 2, column 2: in '1,234'",
                "1,5;1.234\n": "line 1, column 2: in '1.234'",
                "1,2\n3,4\n5\n": "line 3 has 1",
                "1,2\n3,4\n5,6,7\n": "line 3 has 3",
                "1\n2\nx\n4\n5\n": "line 3, column 1: 'x' is not a number",
                "1,2\n" * 70_000 + "1,#DIV/0!\n": "line 70001, column 2",
                "x,2,3\n4,5,6\n7,8,9\n": "line 1, column 1",
                "x\n#DIV/0!\n1\n": "line 2, column 1",
                "1 2\n3\n4\n": "line 1",
                "only words\n": "hold no table",
            }
        )

    def test_written_numbers_read_back_exactly(self):
        data = random_bits("f8", (30_000, 5))
        np.save("x.npy", data)
        self.run_code(
            "x = load('x.npy')\nsave('x.csv.gz', x)\nsave('whole.csv', np.ones((2, 2), np.float32))\n"
            "save('x.tsv', n=np.arange(2), on=np.arange(2) > 0, f=np.float32(0.1) * np.ones(2, np.float32))"
        )
        np.testing.assert_array_equal(np.loadtxt("x.csv.gz", delimiter=","), data)
        self.assert_gives({"load('x.csv.gz')": data, "load('whole.csv')": np.ones((2, 2))})
        self.assertEqual(Path("x.tsv").read_text(), "n\ton\tf\n0\tFalse\t0.1\n1\tTrue\t0.1\n")
        self.assertIn("shape (1, 1, 1)", self.refusal("save('y.csv', np.ones((1, 1, 1)))"))


class MatrixMarket(TextFiles):
    def test_every_kind_that_scipy_writes(self):
        lower = np.tril(np.arange(9).reshape(3, 3), -1)
        kinds = {
            "general": lower[1:],
            "symmetric": lower + lower.T + np.eye(3),
            "skew-symmetric": (lower - lower.T) / 4,
            "hermitian": (lower - lower.T) * 1j + np.eye(3),
        }
        for symmetry, dense in kinds.items():
            scipy.io.mmwrite("dense.mtx", dense, symmetry=symmetry)
            with gzip.open("sparse", "wb") as file:
                scipy.io.mmwrite(file, scipy.sparse.coo_matrix(dense), symmetry=symmetry)
            self.assert_gives({"load('dense.mtx')": dense, "load('sparse').to_dense()": dense})
            self.run_code(
                "save('d.mtx', load('dense.mtx'), overwrite=True)\n"
                "save('s.mtx.gz', load('sparse').to_csc(), overwrite=True)"
            )
            np.testing.assert_array_equal(scipy.io.mmread("d.mtx"), dense)
            np.testing.assert_array_equal(scipy.io.mmread("s.mtx.gz").toarray(), dense)

    def test_free_format(self):
        text = "%%MatrixMarket  MATRIX Coordinate Pattern General\r\n% note\r\n\r\n 2 2\t2\r\n\r\n1 2\r\n2  1"
        self.assert_read_as({text: [[0.0, 1], [1, 0]]}, ".to_dense()")

    def test_faults_name_the_line(self):
        banner = "%%MatrixMarket matrix coordinate real general\n"
        self.assert_refused(
            {
                banner + f"2 2 {10**15}\n1 1 1\n": "is truncated",
                banner + "2 2 1\n1 1 1\n2 2 2\n": "promises 1 entries, but it has 2",
                banner + "2 2 1\n0 1 1\n": "line 3: the index 0 is outside 1 to 2",
                banner + "2 2 1\n1 1 1,5\n": "line 3: '1,5' is not a number",
                banner + "2 2 1\n1 1\n": "line 3: a number is missing",
                banner: "is truncated",
            }
        )
        Path("f").write_bytes(gzip.compress((banner + "1 1 1\n1 1 12345\n").encode())[:-12])
        self.assertIn("is truncated", self.refusal("load('f')"))


if __name__ == "__main__":
    unittest.main()
