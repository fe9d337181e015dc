-- today: 2025-02-10
-- weight: 3
-- gold_trust: 0.2
CREATE TABLE _b AS SELECT d,c,y,round(num(d*10+c,'r',3000,24000)*(1+(y-2019)*(0.01+0.02*d))*(0.92+0.16*rnd(d*100000+c*10000+y,'n'))) p,round(p*(0.1+0.2*rnd(d*10+c,'s'))) s,round((p+s)*(0.42+0.03*d+0.04*rnd(y+c*7,'g'))) cg,round((p+s)*(0.08+0.04*rnd(y*100+d*10+c,'m'))) mk,round((p+s)*(0.02+0.012*d)) rd,round((p+s)*(0.06+0.03*rnd(y*100+d*10+c,'a'))) ga,p+s-cg-mk-rd-ga oi,round(oi*0.24) tx FROM range(1,5) t(d),range(1,7) u(c),range(2019,2025) v(y);
CREATE TABLE _l AS SELECT d,c,y,n,['Product Revenue','Service Revenue','Total Revenue','Cost of Sales','Gross Profit','Sales & Marketing','Research & Development','General & Administrative','Total Operating Expenses','Operating Income','Income Tax','Net Income'][n] l,[p,s,p+s,cg,p+s-cg,mk,rd,ga,mk+rd+ga,oi,tx,oi-tx][n]::BIGINT v FROM _b,range(1,13) t(n);
CREATE TABLE income_statement AS SELECT ['Consumer','Industrial','Medical','Automotive'][d] "Division",['USA','Canada','Germany','France','Japan','Brazil'][c] "Country",l "Line Item",'USD thousands' "Unit",max(v) FILTER(y=2019) "2019",max(v) FILTER(y=2020) "2020",max(v) FILTER(y=2021) "2021",max(v) FILTER(y=2022) "2022",max(v) FILTER(y=2023) "2023",max(v) FILTER(y=2024) "2024" FROM _l GROUP BY d,c,n,l ORDER BY d,c,n;
--? What was our revenue in 2024?
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Total Revenue'
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Total Revenue'
--? Net income by division last year
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Net Income' GROUP BY Division
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Net Income' GROUP BY Division
--? gross profit Germany 2023
SELECT sum("2023") FROM income_statement WHERE "Line Item"='Gross Profit' AND Country='Germany'
SELECT sum("2023")*1000 FROM income_statement WHERE "Line Item"='Gross Profit' AND Country='Germany'
--? How much tax did we pay in 2022?
SELECT sum("2022") FROM income_statement WHERE "Line Item"='Income Tax'
SELECT sum("2022")*1000 FROM income_statement WHERE "Line Item"='Income Tax'
--? 2024 revenue by country
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Total Revenue' GROUP BY Country
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Total Revenue' GROUP BY Country
--? Service revenue for Medical in 2021
SELECT sum("2021") FROM income_statement WHERE "Line Item"='Service Revenue' AND Division='Medical'
SELECT sum("2021")*1000 FROM income_statement WHERE "Line Item"='Service Revenue' AND Division='Medical'
--? How many countries do we operate in?
SELECT count(DISTINCT Country) FROM income_statement
--? What was the bottom line in 2023?
SELECT sum("2023") FROM income_statement WHERE "Line Item"='Net Income'
SELECT sum("2023")*1000 FROM income_statement WHERE "Line Item"='Net Income'
--? opex last year
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Total Operating Expenses'
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Total Operating Expenses'
--? What did we put into R&D in 2024?
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Research & Development'
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Research & Development'
--? Japan turnover in 2020
SELECT sum("2020") FROM income_statement WHERE "Line Item"='Total Revenue' AND Country='Japan'
SELECT sum("2020")*1000 FROM income_statement WHERE "Line Item"='Total Revenue' AND Country='Japan'
--? COGS for Automotive last year
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Cost of Sales' AND Division='Automotive'
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Cost of Sales' AND Division='Automotive'
--? What was our gross margin in 2024?
/*among*/ SELECT sum("2024") FILTER("Line Item"='Gross Profit')/sum("2024") FILTER("Line Item"='Total Revenue') FROM income_statement
--? What share of 2024 revenue came from the USA?
/*among*/ SELECT sum("2024") FILTER(Country='USA')/sum("2024") FROM income_statement WHERE "Line Item"='Total Revenue'
--? marketing as a percent of revenue in 2023
/*among*/ SELECT sum("2023") FILTER("Line Item"='Sales & Marketing')/sum("2023") FILTER("Line Item"='Total Revenue') FROM income_statement
--? Revenue by year
SELECT unnest([sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024")]) FROM income_statement WHERE "Line Item"='Total Revenue'
SELECT unnest([sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024")])*1000 FROM income_statement WHERE "Line Item"='Total Revenue'
SELECT sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM income_statement WHERE "Line Item"='Total Revenue'
--? How much did net income grow from 2019 to 2024?
/*among*/ SELECT sum("2024")-sum("2019") FROM income_statement WHERE "Line Item"='Net Income'
/*among*/ SELECT (sum("2024")-sum("2019"))*1000 FROM income_statement WHERE "Line Item"='Net Income'
/*among*/ SELECT sum("2024")/sum("2019")-1 FROM income_statement WHERE "Line Item"='Net Income'
/*among*/ SELECT sum("2019"),sum("2024") FROM income_statement WHERE "Line Item"='Net Income'
--? Consumer vs Industrial operating income 2024
/*among*/ SELECT sum("2024") FROM income_statement WHERE "Line Item"='Operating Income' AND Division IN ('Consumer','Industrial') GROUP BY Division
/*among*/ SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Operating Income' AND Division IN ('Consumer','Industrial') GROUP BY Division
--? Which country made the most profit in 2024?
/*first*/ SELECT Country FROM income_statement WHERE "Line Item"='Net Income' GROUP BY 1 ORDER BY sum("2024") DESC
--? smallest division by revenue last year
/*first*/ SELECT Division FROM income_statement WHERE "Line Item"='Total Revenue' GROUP BY 1 ORDER BY sum("2024")
--? What was our revenue in 2024? >> and 2022?
SELECT sum("2022") FROM income_statement WHERE "Line Item"='Total Revenue'
SELECT sum("2022")*1000 FROM income_statement WHERE "Line Item"='Total Revenue'
--? gross profit Germany 2023 >> split by division
SELECT sum("2023") FROM income_statement WHERE "Line Item"='Gross Profit' AND Country='Germany' GROUP BY Division
SELECT sum("2023")*1000 FROM income_statement WHERE "Line Item"='Gross Profit' AND Country='Germany' GROUP BY Division
--? Net income by division last year >> Canada only
SELECT sum("2024") FROM income_statement WHERE "Line Item"='Net Income' AND Country='Canada' GROUP BY Division
SELECT sum("2024")*1000 FROM income_statement WHERE "Line Item"='Net Income' AND Country='Canada' GROUP BY Division
--? Revenue in Q3 2024
--? How much cash did we have at the end of 2024?
