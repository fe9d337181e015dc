-- today: 2025-01-09
-- weight: 3
CREATE TABLE account_sales_2024 AS SELECT 'A'||(700+a) AS Acct, ['Abbott','Baxter','Carver','Dunn','Ellis','Foley','Grant','Hobbs','Irwin','Joyce','Kemp','Lyle','Marsh','Nash','Orr','Platt','Quinn','Rudd','Shaw','Tate'][1+a%20]||' '||['Decorators','Hardware','Builders','Interiors'][1+a//20] AS "Account Name", ['Trade','Retail','Trade','Specifier'][1+a//20] AS Channel, pick(a,'r',['North','Midlands','South','Scotland']) AS Area, pick(a,'p',['Dawn Pryce','Lee Archer','Mo Hassan','Kate Voss']) AS Rep, ['Emulsion','Gloss','Masonry','Woodcare','Sundries'][g] AS "Product Group", (b*.7*(.4+rnd(j,'1')))::INT AS "Jan-24", (b*.8*(.4+rnd(j,'2')))::INT AS "Feb-24", (b*(.4+rnd(j,'3')))::INT AS "Mar-24", (b*1.1*(.4+rnd(j,'4')))::INT AS "Apr-24", (b*1.3*(.4+rnd(j,'5')))::INT AS "May-24", (b*1.3*(.4+rnd(j,'6')))::INT AS "Jun-24", (b*1.2*(.4+rnd(j,'7')))::INT AS "Jul-24", (b*1.2*(.4+rnd(j,'8')))::INT AS "Aug-24", (b*(.4+rnd(j,'9')))::INT AS "Sep-24", (b*(.4+rnd(j,'a')))::INT AS "Oct-24", (b*.8*(.4+rnd(j,'n')))::INT AS "Nov-24", (b*.5*(.4+rnd(j,'c')))::INT AS "Dec-24", "Jan-24"+"Feb-24"+"Mar-24"+"Apr-24"+"May-24"+"Jun-24"+"Jul-24"+"Aug-24"+"Sep-24"+"Oct-24"+"Nov-24"+"Dec-24" AS "2024 Sales", ("2024 Sales"*(.7+.5*rnd(j,'ly')))::INT AS "2023 Sales", round("2023 Sales"*1.08,-2) AS "2024 Target", ("2024 Sales"*(.22+.2*rnd(j,'gp')))::INT AS "2024 GP" FROM (SELECT a,g,a*5+g j,num(a,'b',200,2500)*[2,1,.8,.6,.3][g] b FROM range(80) x(a),range(1,6) y(g)) WHERE rnd(j,'k')<.85 ORDER BY a,g;
--? Total sales for 2024
SELECT sum("2024 Sales") FROM account_sales_2024
--? sales last month
SELECT sum("Dec-24") FROM account_sales_2024
--? March sales by rep
SELECT sum("Mar-24") FROM account_sales_2024 GROUP BY Rep
--? How much masonry did we sell in June?
SELECT sum("Jun-24") FROM account_sales_2024 WHERE "Product Group"='Masonry'
--? How many accounts do we have?
SELECT count(DISTINCT Acct) FROM account_sales_2024
--? gross profit by product group
SELECT sum("2024 GP") FROM account_sales_2024 GROUP BY "Product Group"
--? What did Baxter Hardware spend with us in 2024?
SELECT sum("2024 Sales") FROM account_sales_2024 WHERE "Account Name"='Baxter Hardware'
--? Q1 sales in Scotland
SELECT sum("Jan-24"+"Feb-24"+"Mar-24") FROM account_sales_2024 WHERE Area='Scotland'
--? What was Dawn's target?
SELECT sum("2024 Target") FROM account_sales_2024 WHERE Rep='Dawn Pryce'
--? 2023 sales by channel
SELECT sum("2023 Sales") FROM account_sales_2024 GROUP BY Channel
--? number of trade accounts in the North
SELECT count(DISTINCT Acct) FROM account_sales_2024 WHERE Channel='Trade' AND Area='North'
--? Did we hit our number?
/*among*/ SELECT sum("2024 Sales"),sum("2024 Target") FROM account_sales_2024
/*among*/ SELECT sum("2024 Sales")-sum("2024 Target") FROM account_sales_2024
/*among*/ SELECT sum("2024 Sales")/sum("2024 Target") FROM account_sales_2024
/*among*/ SELECT sum("2024 Sales")/sum("2024 Target")-1 FROM account_sales_2024
--? Which customer makes us the most money?
/*first*/ SELECT "Account Name" FROM account_sales_2024 GROUP BY "Account Name" ORDER BY sum("2024 GP") DESC LIMIT 1
/*first*/ SELECT "Account Name" FROM account_sales_2024 GROUP BY "Account Name" ORDER BY sum("2024 Sales") DESC LIMIT 1
--? What's our gross margin percent?
/*among*/ SELECT sum("2024 GP")/sum("2024 Sales") FROM account_sales_2024
--? emulsion share of 2024 sales
/*among*/ SELECT (SELECT sum("2024 Sales") FROM account_sales_2024 WHERE "Product Group"='Emulsion')/(SELECT sum("2024 Sales") FROM account_sales_2024)
--? Percent of target achieved by rep
SELECT sum("2024 Sales")/sum("2024 Target") FROM account_sales_2024 GROUP BY Rep
--? What share of the year's sales came in December?
/*among*/ SELECT sum("Dec-24")/sum("2024 Sales") FROM account_sales_2024
--? How much did sales grow on 2023?
/*among*/ SELECT sum("2024 Sales"),sum("2023 Sales") FROM account_sales_2024
/*among*/ SELECT sum("2024 Sales")-sum("2023 Sales") FROM account_sales_2024
/*among*/ SELECT sum("2024 Sales")/sum("2023 Sales")-1 FROM account_sales_2024
--? sales month by month
SELECT sum("Jan-24"),sum("Feb-24"),sum("Mar-24"),sum("Apr-24"),sum("May-24"),sum("Jun-24"),sum("Jul-24"),sum("Aug-24"),sum("Sep-24"),sum("Oct-24"),sum("Nov-24"),sum("Dec-24") FROM account_sales_2024
SELECT unnest([sum("Jan-24"),sum("Feb-24"),sum("Mar-24"),sum("Apr-24"),sum("May-24"),sum("Jun-24"),sum("Jul-24"),sum("Aug-24"),sum("Sep-24"),sum("Oct-24"),sum("Nov-24"),sum("Dec-24")]) FROM account_sales_2024
--? Was October better than September?
/*among*/ SELECT sum("Oct-24"),sum("Sep-24") FROM account_sales_2024
/*among*/ SELECT sum("Oct-24")-sum("Sep-24") FROM account_sales_2024
/*among*/ SELECT sum("Oct-24")/sum("Sep-24")-1 FROM account_sales_2024
--? Midlands vs South sales in 2024
/*among*/ SELECT (SELECT sum("2024 Sales") FROM account_sales_2024 WHERE Area='Midlands'), (SELECT sum("2024 Sales") FROM account_sales_2024 WHERE Area='South')
/*among*/ SELECT (SELECT sum("2024 Sales") FROM account_sales_2024 WHERE Area='Midlands')-(SELECT sum("2024 Sales") FROM account_sales_2024 WHERE Area='South')
--? top 5 customers in 2024
SELECT "Account Name" FROM account_sales_2024 GROUP BY "Account Name" ORDER BY sum("2024 Sales") DESC LIMIT 5
--? Which rep sold the most in August?
/*first*/ SELECT Rep FROM account_sales_2024 GROUP BY Rep ORDER BY sum("Aug-24") DESC LIMIT 1
--? Which account dropped the most against 2023?
/*first*/ SELECT "Account Name" FROM account_sales_2024 GROUP BY "Account Name" ORDER BY sum("2024 Sales")-sum("2023 Sales") LIMIT 1
/*first*/ SELECT "Account Name" FROM account_sales_2024 GROUP BY "Account Name" ORDER BY sum("2024 Sales")/sum("2023 Sales") LIMIT 1
--? lowest selling product group in 2024
/*first*/ SELECT "Product Group" FROM account_sales_2024 GROUP BY "Product Group" ORDER BY sum("2024 Sales") LIMIT 1
--? sales last month >> by area
SELECT sum("Dec-24") FROM account_sales_2024 GROUP BY Area
--? How much masonry did we sell in June? >> and July?
SELECT sum("Jul-24") FROM account_sales_2024 WHERE "Product Group"='Masonry'
--? top 5 customers in 2024 >> retail only
SELECT "Account Name" FROM account_sales_2024 WHERE Channel='Retail' GROUP BY "Account Name" ORDER BY sum("2024 Sales") DESC LIMIT 5
--? How many litres of gloss did we sell?
--? sales in March 2023
