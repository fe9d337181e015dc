-- today: 2025-03-20
CREATE TABLE companies AS SELECT upper(left(a,3)||left(b,1)) AS Ticker, a||' '||b AS "Company Name", CASE b WHEN 'Systems' THEN 'Technology' WHEN 'Pharma' THEN 'Healthcare' WHEN 'Brands' THEN 'Consumer Staples' WHEN 'Resources' THEN 'Energy' ELSE 'Industrials' END AS Sector, pick(a||b,'x',['NYSE','NASDAQ']) AS Exchange, pick(a||b,'h',['California','Texas','New York','Illinois','Ohio']) AS "HQ State", num(a||b,'f',1920,2010) AS Founded FROM unnest(['Altair','Borden','Corvus','Dalton','Everly','Fulton','Granby','Helix']) t(a), unnest(['Systems','Pharma','Brands','Resources','Machinery']) u(b);
CREATE TABLE annual_financials AS SELECT Ticker, y AS fiscalYear, make_date(y::INT,12,31) AS periodEnd, periodEnd+num(Ticker||y,'f',25,70)::INT AS filingDate, round(num(Ticker,'r',300,9000)*(1+rnd(Ticker,'g')*0.12)**(y-2017)*(0.92+rnd(Ticker||y,'r')*0.16),1) AS "Revenue ($M)", round("Revenue ($M)"*(0.3+rnd(Ticker,'m')*0.35),1) AS "Gross Profit ($M)", round("Revenue ($M)"*rnd(Ticker,'rd')*0.13,1) AS "R&D ($M)", round("Gross Profit ($M)"-"R&D ($M)"-"Revenue ($M)"*(0.14+rnd(Ticker||y,'o')*0.12),1) AS "EBITDA ($M)", round(("EBITDA ($M)"-"Revenue ($M)"*0.06)*0.78,1) AS "Net Income ($M)", round("Revenue ($M)"*(1+rnd(Ticker||y,'a')),1) AS "Total Assets ($M)", round("Total Assets ($M)"*(0.1+rnd(Ticker||y,'d')*0.35),1) AS "Total Debt ($M)", round("Total Assets ($M)"*0.8-"Total Debt ($M)",1) AS "Shareholder Equity ($M)", round("Total Assets ($M)"*rnd(Ticker||y,'c')*0.2,1) AS "Cash ($M)", round("Net Income ($M)"/num(Ticker,'sh',60,400),2) AS EPS, round("Revenue ($M)"*(2+rnd(Ticker,'e')*3))::INT AS Employees FROM companies, range(2017,2025) t(y);
--? Helix Pharma revenue 2024
SELECT "Revenue ($M)" FROM annual_financials WHERE Ticker='HELP' AND fiscalYear=2024
--? top 5 companies by net income in 2024
SELECT "Company Name","Net Income ($M)" FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2024 ORDER BY 2 DESC LIMIT 5
SELECT Ticker,"Net Income ($M)" FROM annual_financials WHERE fiscalYear=2024 ORDER BY 2 DESC LIMIT 5
--? revenue by sector FY2023
SELECT sum("Revenue ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2023 GROUP BY Sector
--? how many companies are on nasdaq
SELECT count(*) FROM companies WHERE Exchange='NASDAQ'
--? who had the most debt in 2022
/*first*/ SELECT "Company Name" FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2022 ORDER BY "Total Debt ($M)" DESC
/*first*/ SELECT Ticker FROM annual_financials WHERE fiscalYear=2022 ORDER BY "Total Debt ($M)" DESC
--? earnings per share for CORS in 2021
SELECT EPS FROM annual_financials WHERE Ticker='CORS' AND fiscalYear=2021
--? How many people does Dalton Brands employ?
SELECT Employees FROM annual_financials WHERE Ticker='DALB' AND fiscalYear=2024
--? total R&D spend by healthcare companies since 2020
SELECT sum("R&D ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE Sector='Healthcare' AND fiscalYear>=2020
--? oldest company
/*first*/ SELECT "Company Name" FROM companies ORDER BY Founded
--? average ebitda in 2024
SELECT avg("EBITDA ($M)") FROM annual_financials WHERE fiscalYear=2024
--? list the companies based in Texas
SELECT "Company Name" FROM companies WHERE "HQ State"='Texas'
--? how many companies lost money in 2020
SELECT count(*) FROM annual_financials WHERE fiscalYear=2020 AND "Net Income ($M)"<0
--? best year for Borden Resources by net income
/*first*/ SELECT fiscalYear FROM annual_financials WHERE Ticker='BORR' ORDER BY "Net Income ($M)" DESC
--? cash held by energy firms at the end of 2024
SELECT sum("Cash ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE Sector='Energy' AND fiscalYear=2024
SELECT "Cash ($M)" FROM annual_financials JOIN companies USING(Ticker) WHERE Sector='Energy' AND fiscalYear=2024
--? gross margin by sector in 2024
SELECT sum("Gross Profit ($M)")/sum("Revenue ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2024 GROUP BY Sector
SELECT avg("Gross Profit ($M)"/"Revenue ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2024 GROUP BY Sector
--? how much did Altair Systems revenue grow from 2019 to 2024
/*among*/ SELECT sum("Revenue ($M)") FILTER(fiscalYear=2024)/sum("Revenue ($M)") FILTER(fiscalYear=2019)-1 FROM annual_financials WHERE Ticker='ALTS'
/*among*/ SELECT sum("Revenue ($M)") FILTER(fiscalYear=2024)-sum("Revenue ($M)") FILTER(fiscalYear=2019) FROM annual_financials WHERE Ticker='ALTS'
--? debt to equity for Fulton Machinery 2023
SELECT "Total Debt ($M)"/"Shareholder Equity ($M)" FROM annual_financials WHERE Ticker='FULM' AND fiscalYear=2023
--? which company had the highest revenue per employee in 2024
/*first*/ SELECT "Company Name" FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2024 ORDER BY "Revenue ($M)"/Employees DESC
/*first*/ SELECT Ticker FROM annual_financials WHERE fiscalYear=2024 ORDER BY "Revenue ($M)"/Employees DESC
--? Granby Pharma net income over time
SELECT "Net Income ($M)" FROM annual_financials WHERE Ticker='GRAP'
--? tech's share of total revenue in 2024
/*among*/ SELECT sum("Revenue ($M)") FILTER(Sector='Technology')/sum("Revenue ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2024
--? average days from period end to filing
SELECT avg(filingDate-periodEnd) FROM annual_financials
--? which companies had more cash than debt in 2024
SELECT "Company Name" FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2024 AND "Cash ($M)">"Total Debt ($M)"
SELECT Ticker FROM annual_financials WHERE fiscalYear=2024 AND "Cash ($M)">"Total Debt ($M)"
--? how many companies have never posted a net loss
SELECT count(*) FROM (SELECT 1 FROM annual_financials GROUP BY Ticker HAVING min("Net Income ($M)")>=0)
--? how many had revenue above $5 billion in 2024
SELECT count(*) FROM annual_financials WHERE fiscalYear=2024 AND "Revenue ($M)">5000
--? Helix Pharma revenue 2024 >> and its EBITDA?
SELECT "EBITDA ($M)" FROM annual_financials WHERE Ticker='HELP' AND fiscalYear=2024
--? revenue by sector FY2023 >> NYSE only
SELECT sum("Revenue ($M)") FROM annual_financials JOIN companies USING(Ticker) WHERE fiscalYear=2023 AND Exchange='NYSE' GROUP BY Sector
--? how many companies lost money in 2020 >> what about 2023
SELECT count(*) FROM annual_financials WHERE fiscalYear=2023 AND "Net Income ($M)"<0
--? market cap of Corvus Systems
--? Helix Pharma revenue in Q2 2024
--? which company paid the highest dividend
