-- today: 2026-01-08
-- weight: 3
CREATE TABLE _l AS SELECT d,b,m,round((900+num(d,'s',0,2600))*[1.6,1.1,1.3,.5][b]*(.75+rnd(d*1000+b*20+m,'v')*.5)*if(m>10,if(b=3,1.9,1.3),1))::INT v FROM range(60) x(d),range(1,5) y(b),range(1,13) z(m);
CREATE TABLE door_sales AS SELECT 'D'||(201+d) "Door ID", ['Harlow''s','Maison Belle','GlowMart','Penrose'][1+d%4] "Retailer", "Retailer"||' '||['Austin','Miami','Seattle','Boston','Denver','Phoenix','Tampa','Portland','Albany','Chicago','Detroit','Dallas','Newark','Omaha','Fresno'][1+d//4] "Door Name", ['South','South','West','Northeast','West','West','South','West','Northeast','Midwest','Midwest','South','Northeast','Midwest','West'][1+d//4] "Region", pick(d,'a',['Lena Fox','Omar Reyes','Tess Grant','Yuki Mori']) "Account Exec", pick(d,'f',['Gondola','Counter','Endcap']) "Fixture", if(rnd(d,'ba')<.4,'Yes','No') "Beauty Advisor", ['Skincare','Makeup','Fragrance','Haircare'][b] "Product Line", a[1] "Jan-25",a[2] "Feb-25",a[3] "Mar-25",a[4] "Apr-25",a[5] "May-25",a[6] "Jun-25",a[7] "Jul-25",a[8] "Aug-25",a[9] "Sep-25",a[10] "Oct-25",a[11] "Nov-25",a[12] "Dec-25", s "FY25 Sales", round(s*(.88+rnd(d*9+b,'p')*.28),-2)::INT "FY25 Plan", round(s*(.78+rnd(d*9+b,'l')*.32))::INT "FY24 Sales" FROM (SELECT d,b,list(v ORDER BY m) a,sum(v)::INT s FROM _l GROUP BY d,b) ORDER BY d,b;
--? Total sales for 2025
SELECT sum("FY25 Sales") FROM door_sales
--? sales last month
SELECT sum("Dec-25") FROM door_sales
--? Fragrance sales in November
SELECT sum("Nov-25") FROM door_sales WHERE "Product Line"='Fragrance'
--? How many doors are we in?
SELECT count(DISTINCT "Door ID") FROM door_sales
--? 2025 sales by retailer
SELECT sum("FY25 Sales") FROM door_sales GROUP BY Retailer
--? What was the plan for the West?
SELECT sum("FY25 Plan") FROM door_sales WHERE Region='West'
--? skincare at GlowMart in Q1
SELECT sum("Jan-25"+"Feb-25"+"Mar-25") FROM door_sales WHERE Retailer='GlowMart' AND "Product Line"='Skincare'
--? How many doors does Omar have?
SELECT count(DISTINCT "Door ID") FROM door_sales WHERE "Account Exec"='Omar Reyes'
--? June sales by region
SELECT sum("Jun-25") FROM door_sales GROUP BY Region
--? What did Penrose Miami sell in 2024?
SELECT sum("FY24 Sales") FROM door_sales WHERE "Door Name"='Penrose Miami'
--? FY25 makeup sales by fixture
SELECT sum("FY25 Sales") FROM door_sales WHERE "Product Line"='Makeup' GROUP BY Fixture
--? How much perfume did we shift in December?
SELECT sum("Dec-25") FROM door_sales WHERE "Product Line"='Fragrance'
--? which chain is our biggest customer?
/*first*/ SELECT Retailer FROM door_sales GROUP BY 1 ORDER BY sum("FY25 Sales") DESC
--? What percent of plan did we hit?
/*among*/ SELECT sum("FY25 Sales")/sum("FY25 Plan") FROM door_sales
--? Skincare share of 2025 sales
/*among*/ SELECT sum("FY25 Sales") FILTER("Product Line"='Skincare')/sum("FY25 Sales") FROM door_sales
--? what share of doors have a beauty advisor
/*among*/ SELECT avg(("Beauty Advisor"='Yes')::INT) FROM door_sales
--? 2025 sales per door
SELECT sum("FY25 Sales")/count(DISTINCT "Door ID") FROM door_sales
SELECT sum("FY25 Sales") FROM door_sales GROUP BY "Door ID"
--? Monthly sales trend
SELECT sum(v) FROM _l GROUP BY m
--? How much did we grow from 2024 to 2025?
/*among*/ SELECT sum("FY25 Sales")/sum("FY24 Sales")-1 FROM door_sales
/*among*/ SELECT sum("FY25 Sales")-sum("FY24 Sales") FROM door_sales
/*among*/ SELECT sum("FY25 Sales"),sum("FY24 Sales") FROM door_sales
--? Was haircare better in October than September?
/*among*/ SELECT sum("Oct-25"),sum("Sep-25") FROM door_sales WHERE "Product Line"='Haircare'
--? South vs Midwest in December
/*among*/ SELECT sum("Dec-25") FROM door_sales WHERE Region IN ('South','Midwest') GROUP BY Region
--? Top 5 doors in 2025
SELECT "Door Name" FROM door_sales GROUP BY 1 ORDER BY sum("FY25 Sales") DESC LIMIT 5
SELECT "Door ID" FROM door_sales GROUP BY 1 ORDER BY sum("FY25 Sales") DESC LIMIT 5
--? Which account exec sold most in August?
/*first*/ SELECT "Account Exec" FROM door_sales GROUP BY 1 ORDER BY sum("Aug-25") DESC
--? which door is furthest behind plan
/*first*/ SELECT "Door Name" FROM door_sales GROUP BY 1 ORDER BY sum("FY25 Sales"-"FY25 Plan")
/*first*/ SELECT "Door Name" FROM door_sales GROUP BY 1 ORDER BY sum("FY25 Sales")/sum("FY25 Plan")
--? Weakest product line last month
/*first*/ SELECT "Product Line" FROM door_sales GROUP BY 1 ORDER BY sum("Dec-25")
--? Fragrance sales in November >> and in July?
SELECT sum("Jul-25") FROM door_sales WHERE "Product Line"='Fragrance'
--? sales last month >> by product line
SELECT sum("Dec-25") FROM door_sales GROUP BY "Product Line"
--? 2025 sales by retailer >> only the Northeast
SELECT sum("FY25 Sales") FROM door_sales WHERE Region='Northeast' GROUP BY Retailer
--? sales in March 2024
--? What's our margin on makeup?
