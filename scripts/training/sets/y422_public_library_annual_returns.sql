-- today: 2025-02-20
-- weight: 3
CREATE TABLE libraries AS SELECT 'L'||(100+i) "Library ID", ['Ash','Brook','Clay','Elm','Fair','Glen','Hart','Kings','Mill','Oak'][i%10+1]||['ford','ton','field','wood','dale','port'][i//10+1]||' Library' "Library Name", pick(i,'c',['Monroe','Warren','Tioga','Greene','Fulton']) "County", pick(i,'t',['Municipal','District','Association']) "Governance", num(i,'p',3000,120000) "Population Served", 1+"Population Served"//25000 "Number of Branches" FROM range(60) t(i);
CREATE TABLE annual_returns AS WITH a AS (SELECT "Library ID" id, "Population Served" p, y, id||y k, CASE WHEN y IN (2020,2021) THEN .55 ELSE 1 END f FROM libraries, range(2018,2025) t(y)) SELECT id "Library ID", y "Report Year", (p*f*num(k,'v',25,55)/10)::INT "Visits", (p*num(k,'b',30,60)/100)::INT "Registered Borrowers", (p*f*num(k,'a',20,40)/10)::INT "Adult Circulation", (p*f*num(k,'c',12,30)/10)::INT "Children's Circulation", (p*(y-2015)*num(k,'e',12,24)/100)::INT "E-Book Circulation", "Adult Circulation"+"Children's Circulation"+"E-Book Circulation" "Total Circulation", (p*f*num(k,'g',20,50)/100)::INT "Program Attendance", (p*num(k,'w',30,110)/100)::INT "Wi-Fi Sessions", round(p/num(k,'s',1800,3000),1) "Staff (FTE)", ("Staff (FTE)"*num(k,'x',48000,60000))::INT "Staff Expenditures ($)", (p*num(k,'m',35,65)/10)::INT "Collection Expenditures ($)", "Staff Expenditures ($)"+"Collection Expenditures ($)"+p*num(k,'o',5,9) "Total Operating Expenditures ($)" FROM a;
--? total visits in 2024
SELECT sum(Visits) FROM annual_returns WHERE "Report Year"=2024
--? How many libraries are in Warren County?
SELECT count(*) FROM libraries WHERE County='Warren'
--? circulation by county for 2024
SELECT sum("Total Circulation") FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024 GROUP BY County
--? Program attendance at Elmwood Library in 2023
SELECT "Program Attendance" FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2023 AND "Library Name"='Elmwood Library'
--? how many branches in total
SELECT sum("Number of Branches") FROM libraries
--? operating expenditures last year
SELECT sum("Total Operating Expenditures ($)") FROM annual_returns WHERE "Report Year"=2024
--? average wifi sessions per library in 2022
SELECT avg("Wi-Fi Sessions") FROM annual_returns WHERE "Report Year"=2022
--? How many people have a library card?
SELECT sum("Registered Borrowers") FROM annual_returns WHERE "Report Year"=2024
--? what did we spend on wages in 2024
SELECT sum("Staff Expenditures ($)") FROM annual_returns WHERE "Report Year"=2024
--? kids' checkouts last year
SELECT sum("Children's Circulation") FROM annual_returns WHERE "Report Year"=2024
--? Which library had the most foot traffic in 2024?
/*first*/ SELECT "Library Name" FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024 ORDER BY Visits DESC
--? How much went on buying books in 2023?
SELECT sum("Collection Expenditures ($)") FROM annual_returns WHERE "Report Year"=2023
--? e-books as a share of circulation in 2024
/*among*/ SELECT sum("E-Book Circulation")/sum("Total Circulation") FROM annual_returns WHERE "Report Year"=2024
--? visits per capita in 2024
SELECT sum(Visits)/sum("Population Served") FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024
--? What percent of spending goes to staff?
/*among*/ SELECT sum("Staff Expenditures ($)")/sum("Total Operating Expenditures ($)") FROM annual_returns
/*among*/ SELECT sum("Staff Expenditures ($)")/sum("Total Operating Expenditures ($)") FROM annual_returns WHERE "Report Year"=2024
--? e-book circulation trend
SELECT sum("E-Book Circulation") FROM annual_returns GROUP BY "Report Year"
--? Are visits back to 2019 levels?
/*among*/ SELECT sum(Visits) FROM annual_returns WHERE "Report Year" IN (2019,2024) GROUP BY "Report Year"
SELECT sum(Visits) FROM annual_returns WHERE "Report Year">=2019 GROUP BY "Report Year"
--? adult vs children's circulation in 2022
/*among*/ SELECT sum("Adult Circulation"),sum("Children's Circulation") FROM annual_returns WHERE "Report Year"=2022
--? Top 5 libraries by circulation in 2024
SELECT "Library Name" FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024 ORDER BY "Total Circulation" DESC LIMIT 5
--? which library serves the smallest population
/*first*/ SELECT "Library Name" FROM libraries ORDER BY "Population Served"
--? total visits in 2024 >> only Tioga
SELECT sum(Visits) FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024 AND County='Tioga'
--? operating expenditures last year >> by governance type
SELECT sum("Total Operating Expenditures ($)") FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024 GROUP BY Governance
--? Top 5 libraries by circulation in 2024 >> and by program attendance?
SELECT "Library Name" FROM annual_returns JOIN libraries USING("Library ID") WHERE "Report Year"=2024 ORDER BY "Program Attendance" DESC LIMIT 5
--? How much did we collect in late fines?
--? visits by month in 2024
