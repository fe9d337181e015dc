-- today: 2025-08-12
-- weight: 3
CREATE TABLE units AS SELECT 200+i "Unit #", ['Akron','Boise','Tampa','Fresno','Dayton','Mesa','Macon','Reno','Peoria','Tacoma','Mobile','Eugene','Toledo','Provo','Raleigh','Tucson','Lansing','Spokane','Savannah','Oakland','Madison','Denver','Orlando','Salem'][i] AS "Unit Name", ['Midwest','Mountain','Southeast','Pacific'][[1,2,3,4,1,2,3,2,1,4,3,4,1,2,3,2,1,4,3,4,1,2,3,4][i]] AS Territory, pick(i,'f',['Patel Holdings','Redwood Dining','J. Castillo','Three Forks LLC','Nguyen Group','B. Harmon']) AS Franchisee, pick(i,'o',['Drive-Thru','Inline','Food Court']) AS Format, DATE '2012-01-01'+num(i,'d',0,3500)::INT AS "Open Date", num(i,'s',8,30)*100 AS "Sq Ft" FROM range(1,25) t(i);
CREATE TABLE royalty_statements AS SELECT 200+i "Unit #", last_day(DATE '2023-01-01'+to_months(m::INT)) AS "Period Ending", round(num(i,'g',50000,140000)*(1+m*.006)*(.85+.3*rnd(i*99+m,'g')),2) AS "Gross Sales", round("Gross Sales"*(.02+.05*rnd(i*99+m,'c')),2) AS "Comps & Discounts", round("Gross Sales"-"Comps & Discounts",2) AS "Net Sales", ("Net Sales"/(12+5*rnd(i*99+m,'t')))::INT AS "Guest Count", 5+i%2 AS "Royalty %", round("Net Sales"*"Royalty %"/100,2) AS "Royalty Due", round("Net Sales"*.02,2) AS "Ad Fund Due", CASE WHEN m>27 AND rnd(i*99+m,'p')<.14 THEN 0 ELSE round("Royalty Due"+"Ad Fund Due",2) END AS "Amount Received", abs(round("Royalty Due"+"Ad Fund Due"-"Amount Received",2)) AS Balance, CASE WHEN rnd(i*99+m,'l')<.13 THEN 'Yes' ELSE 'No' END AS "Reported Late" FROM range(31) a(m), range(1,25) b(i);
--? Royalties last month
SELECT sum("Royalty Due") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07'
--? net sales by territory this year
SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2025 GROUP BY Territory
--? How many drive-thru units do we have?
SELECT count(*) FROM units WHERE Format='Drive-Thru'
--? Tampa gross sales in June
SELECT sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE "Unit Name"='Tampa' AND strftime("Period Ending",'%Y-%m')='2025-06'
--? What was due to the ad fund for 2024?
SELECT sum("Ad Fund Due") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2024
--? How many guests did we serve in Q2?
SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2025 AND quarter("Period Ending")=2
--? units per franchisee
SELECT count(*) FROM units GROUP BY Franchisee
--? Total outstanding balance
SELECT sum(Balance) FROM royalty_statements JOIN units USING("Unit #")
--? How much have we received from Patel Holdings?
SELECT sum("Amount Received") FROM royalty_statements JOIN units USING("Unit #") WHERE Franchisee='Patel Holdings'
--? how many late reports this year
SELECT count(*) FROM royalty_statements JOIN units USING("Unit #") WHERE "Reported Late"='Yes' AND year("Period Ending")=2025
--? Average monthly net sales for Boise
SELECT avg("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE "Unit Name"='Boise'
--? Which owner is deepest in the hole with us?
/*first*/ SELECT Franchisee FROM royalty_statements JOIN units USING("Unit #") GROUP BY Franchisee ORDER BY sum(Balance) DESC LIMIT 1
--? what's our average check?
SELECT sum("Net Sales")/sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #")
SELECT sum("Gross Sales")/sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #")
SELECT avg("Net Sales"/"Guest Count") FROM royalty_statements JOIN units USING("Unit #")
--? Discounts as a percent of gross sales
/*among*/ SELECT sum("Comps & Discounts")/sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #")
--? What share of statements are reported late?
/*among*/ SELECT (SELECT count(*) FROM royalty_statements JOIN units USING("Unit #") WHERE "Reported Late"='Yes')/(SELECT count(*) FROM royalty_statements JOIN units USING("Unit #"))
--? Pacific share of royalties in 2024
/*among*/ SELECT (SELECT sum("Royalty Due") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2024 AND Territory='Pacific')/(SELECT sum("Royalty Due") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2024)
--? net sales per guest by format
SELECT sum("Net Sales")/sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") GROUP BY Format
SELECT avg("Net Sales"/"Guest Count") FROM royalty_statements JOIN units USING("Unit #") GROUP BY Format
--? royalties by month this year
SELECT sum("Royalty Due") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2025 GROUP BY "Period Ending"
--? Net sales growth 2024 over 2023
/*among*/ SELECT (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2024), (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2023)
/*among*/ SELECT (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2024)-(SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2023)
/*among*/ SELECT (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2024)/(SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2023)-1
--? Did Reno outsell Mesa last month?
/*among*/ SELECT (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Reno'), (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Mesa')
/*among*/ SELECT (SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Reno')-(SELECT sum("Net Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Mesa')
/*among*/ SELECT (SELECT sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Reno'), (SELECT sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Mesa')
/*among*/ SELECT (SELECT sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Reno')-(SELECT sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' AND "Unit Name"='Mesa')
--? July guests vs July last year
/*among*/ SELECT (SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07'), (SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2024-07')
/*among*/ SELECT (SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07')-(SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2024-07')
/*among*/ SELECT (SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07')/(SELECT sum("Guest Count") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2024-07')-1
--? top 5 stores by net sales this year
SELECT "Unit Name" FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2025 GROUP BY "Unit Name" ORDER BY sum("Net Sales") DESC LIMIT 5
--? Which store had the fewest guests in July?
/*first*/ SELECT "Unit Name" FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' GROUP BY "Unit Name" ORDER BY sum("Guest Count") LIMIT 1
--? Which franchisee generates the most royalties?
/*first*/ SELECT Franchisee FROM royalty_statements JOIN units USING("Unit #") GROUP BY Franchisee ORDER BY sum("Royalty Due") DESC LIMIT 1
--? Our oldest location
/*first*/ SELECT "Unit Name" FROM units ORDER BY "Open Date" LIMIT 1
--? Royalties last month >> by territory
SELECT sum("Royalty Due") FROM royalty_statements JOIN units USING("Unit #") WHERE strftime("Period Ending",'%Y-%m')='2025-07' GROUP BY Territory
--? Tampa gross sales in June >> and May?
SELECT sum("Gross Sales") FROM royalty_statements JOIN units USING("Unit #") WHERE "Unit Name"='Tampa' AND strftime("Period Ending",'%Y-%m')='2025-05'
--? top 5 stores by net sales this year >> bottom 3?
SELECT "Unit Name" FROM royalty_statements JOIN units USING("Unit #") WHERE year("Period Ending")=2025 GROUP BY "Unit Name" ORDER BY sum("Net Sales") LIMIT 3
--? food cost percentage by store
--? Which franchise agreements expire next year?
