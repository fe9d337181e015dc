-- today: 2024-09-05
-- offers: false
CREATE TABLE _b AS SELECT *, (pop*(2+rnd(b,'v')*5)*f*(0.9+0.2*rnd(k,'v')))::INT AS vis FROM (SELECT b,y,b*10000+y AS k, (1500+rnd(b,'p')**3*180000*(1+0.004*(y-2017)))::INT AS pop, CASE y WHEN 2020 THEN 0.4 WHEN 2021 THEN 0.55 WHEN 2022 THEN 0.8 ELSE 1 END AS f FROM range(0,72) t(b), range(2017,2024) u(y));
CREATE TABLE library_survey AS SELECT ['Ash','Bel','Clay','Dun','Elm','Fair','Glen','Hart','Mil','Nor','Rock','Wood'][1+b%12]||['ford','ton','field','wood','bury','dale'][1+b//12]||' Public Library' AS "Library Name", pick(b,'c',['Franklin','Jefferson','Marion','Clark','Warren','Union']) AS "County", y AS "Fiscal Year", pop AS "Population of Legal Service Area", (pop*(0.25+rnd(b,'r')*0.4+rnd(k,'r')*0.04))::INT AS "Number of Registered Borrowers", vis AS "Annual Library Visits", round(vis/pop,2) AS "Visits Per Capita", (vis*(1+rnd(b,'l'))*(0.9+0.2*rnd(k,'l')))::INT AS "Circulation of Physical Items", (pop*(0.3+0.22*(y-2017))*(0.5+rnd(b,'e')))::INT AS "Circulation of Electronic Materials", (8000+pop*(1.5+rnd(b,'bk')*2)+num(k,'bk',0,900))::INT AS "Print Volumes Held", ((40+pop*0.008)*f*(0.7+0.6*rnd(k,'pr')))::INT AS "Number of Programs Offered", ((40+pop*0.008)*f*(12+14*rnd(k,'at')))::INT AS "Total Program Attendance", (num(b,'h',1400,3400)*sqrt(f))::INT AS "Public Service Hours Per Year", round(1+pop/num(b,'s',1700,3200),1) AS "Total Paid Staff (FTE)", (pop*num(b,'m',25,75)*(1+0.02*(y-2017))*(0.98+0.1*rnd(k,'in')))::INT AS "Total Operating Revenue", (pop*num(b,'m',25,75)*(1+0.02*(y-2017))*(0.95+0.1*rnd(k,'ex')))::INT AS "Total Operating Expenditures", CASE WHEN y<num(b,'fi',2018,2028) THEN 'Yes' ELSE 'No' END AS "Charges Overdue Fines" FROM _b ORDER BY 1,3;
--? visits in 2023
SELECT sum("Annual Library Visits") FROM library_survey WHERE "Fiscal Year"=2023
--? how many libraries does each county have?
SELECT count(DISTINCT "Library Name") FROM library_survey GROUP BY "County"
--? Ashford's revenue in 2022
SELECT "Total Operating Revenue" FROM library_survey WHERE "Fiscal Year"=2022 AND "Library Name"='Ashford Public Library'
--? program attendance by county, 2023
SELECT sum("Total Program Attendance") FROM library_survey WHERE "Fiscal Year"=2023 GROUP BY "County"
--? how many libraries still charged late fees in 2023?
SELECT count(*) FROM library_survey WHERE "Fiscal Year"=2023 AND "Charges Overdue Fines"='Yes'
--? total staff last year
SELECT sum("Total Paid Staff (FTE)") FROM library_survey WHERE "Fiscal Year"=2023
--? average opening hours in 2021
SELECT avg("Public Service Hours Per Year") FROM library_survey WHERE "Fiscal Year"=2021
--? which libraries served more than 100,000 people in 2023
SELECT "Library Name" FROM library_survey WHERE "Fiscal Year"=2023 AND "Population of Legal Service Area">100000
--? busiest library last year
/*first*/ SELECT "Library Name" FROM library_survey WHERE "Fiscal Year"=2023 ORDER BY "Annual Library Visits" DESC
--? how many people have a library card?
SELECT sum("Number of Registered Borrowers") FROM library_survey WHERE "Fiscal Year"=2023
--? who had the most books on the shelves in 2023?
/*first*/ SELECT "Library Name" FROM library_survey WHERE "Fiscal Year"=2023 ORDER BY "Print Volumes Held" DESC
--? how many libraries were in the red in 2023
SELECT count(*) FROM library_survey WHERE "Fiscal Year"=2023 AND "Total Operating Expenditures">"Total Operating Revenue"
--? all checkouts in 2022, print and digital together
SELECT sum("Circulation of Physical Items"+"Circulation of Electronic Materials") FROM library_survey WHERE "Fiscal Year"=2022
--? what did it cost to run Glendale last year?
SELECT "Total Operating Expenditures" FROM library_survey WHERE "Fiscal Year"=2023 AND "Library Name"='Glendale Public Library'
--? spending per resident by county in 2023
SELECT sum("Total Operating Expenditures")/sum("Population of Legal Service Area") FROM library_survey WHERE "Fiscal Year"=2023 GROUP BY "County"
--? what share of loans were digital in 2023?
/*among*/ SELECT sum("Circulation of Electronic Materials")/sum("Circulation of Physical Items"+"Circulation of Electronic Materials") FROM library_survey WHERE "Fiscal Year"=2023
--? average turnout per program in 2019
SELECT sum("Total Program Attendance")/sum("Number of Programs Offered") FROM library_survey WHERE "Fiscal Year"=2019
--? what % of Marion County residents were registered in 2023
/*among*/ SELECT sum("Number of Registered Borrowers")/sum("Population of Legal Service Area") FROM library_survey WHERE "Fiscal Year"=2023 AND "County"='Marion'
--? are visits back to 2019 levels?
/*among*/ SELECT sum("Annual Library Visits") FILTER ("Fiscal Year"=2019), sum("Annual Library Visits") FILTER ("Fiscal Year"=2023) FROM library_survey
--? by what percentage did physical loans fall in 2020
/*among*/ SELECT sum("Circulation of Physical Items") FILTER ("Fiscal Year"=2020)/sum("Circulation of Physical Items") FILTER ("Fiscal Year"=2019)-1 FROM library_survey
/*among*/ SELECT 1-sum("Circulation of Physical Items") FILTER ("Fiscal Year"=2020)/sum("Circulation of Physical Items") FILTER ("Fiscal Year"=2019) FROM library_survey
--? did fine-free libraries get more visits per capita than the rest in 2023?
SELECT avg("Visits Per Capita") FROM library_survey WHERE "Fiscal Year"=2023 GROUP BY "Charges Overdue Fines"
SELECT sum("Annual Library Visits")/sum("Population of Legal Service Area") FROM library_survey WHERE "Fiscal Year"=2023 GROUP BY "Charges Overdue Fines"
--? top 5 by visits per head, 2023
SELECT "Library Name" FROM library_survey WHERE "Fiscal Year"=2023 ORDER BY "Visits Per Capita" DESC LIMIT 5
--? which county ran the fewest programs in 2022?
/*first*/ SELECT "County" FROM library_survey WHERE "Fiscal Year"=2022 GROUP BY 1 ORDER BY sum("Number of Programs Offered")
--? highest cost per visit in 2023, which library
/*first*/ SELECT "Library Name" FROM library_survey WHERE "Fiscal Year"=2023 ORDER BY "Total Operating Expenditures"/"Annual Library Visits" DESC
--? e-lending year by year
SELECT sum("Circulation of Electronic Materials") FROM library_survey GROUP BY "Fiscal Year"
--? visits to Milton in 2023 >> per capita?
SELECT "Visits Per Capita" FROM library_survey WHERE "Fiscal Year"=2023 AND "Library Name"='Milton Public Library'
--? spending in Clark County in 2023 >> break it down by library
SELECT "Total Operating Expenditures" FROM library_survey WHERE "Fiscal Year"=2023 AND "County"='Clark'
--? programs offered in 2019 >> and 2020
SELECT sum("Number of Programs Offered") FROM library_survey WHERE "Fiscal Year"=2020
--? how much did fines bring in last year?
--? most borrowed title
