-- today: 2024-06-20
-- weight: 3
CREATE TABLE _b AS SELECT i,round(420000/(i+2)**.72,1) r,pick(i,'c',[1,2,3,4,5,6,7,8]) c FROM range(500) t(i);
CREATE TABLE top_companies AS SELECT i+1 "Rank",['Apex','Borealis','Cardinal','Dynamo','Evergreen','Falcon','Granite','Horizon','Imperial','Juniper','Keystone','Liberty','Monarch','Northwind','Orion','Pinnacle','Quantum','Regent','Summit','Titan','Unity','Vanguard','Westbrook','Yarrow','Zenith'][i%25+1]||' '||['Group','Holdings','Corp','Industries','International','Partners','Systems','Brands','Enterprises','Global','Resources','Works','Alliance','Inc','Ltd','Ventures','United','Solutions','Consolidated','Trust'][(i//25+i%25)%20+1] Company,pick(i,'s',['Financials','Technology','Energy','Health Care','Retailing','Industrials','Food & Beverages','Telecommunications']) Sector,['Texas','New York','California','Illinois','Ohio','Georgia','Minnesota','Washington'][c] "HQ.State",['Houston','New York','San Jose','Chicago','Columbus','Atlanta','Minneapolis','Seattle'][c] "HQ.City",r "Revenue.Mil",round(r/(.88+rnd(i,'g')*.36),1) "Prev.Year.Revenue.Mil",round(r*(rnd(i,'p')*.22-.035),1) "Net.Income.Mil",round(r*(.6+rnd(i,'a')*2)*CASE WHEN Sector='Financials' THEN 5 ELSE 1 END,1) "Total.Assets.Mil",CASE WHEN rnd(i,'pv')>.07 THEN round(r*(.4+rnd(i,'m')*3),1) END "Market.Value.Mil",round(r*(.8+rnd(i,'e')*3)*CASE WHEN Sector='Retailing' THEN 2.5 ELSE 1 END)::INT "Num.Employees",num(i,'f',1850,2015) "Year.Founded",CASE WHEN rnd(i,'w')<.11 THEN 'yes' ELSE 'no' END "CEO.Woman",CASE WHEN "Year.Founded">1980 AND rnd(i,'fo')<.3 THEN 'yes' ELSE 'no' END "CEO.Founder",round(3+rnd(i,'cp')**2*38,2) "CEO.Comp.Mil",CASE WHEN i>200 AND rnd(i,'n')<.09 THEN 'yes' ELSE 'no' END Newcomer FROM _b;
--? Total revenue by sector
SELECT sum("Revenue.Mil") FROM top_companies GROUP BY Sector
--? How many companies are based in Texas?
SELECT count(*) FROM top_companies WHERE "HQ.State"='Texas'
--? average profit of tech companies
SELECT avg("Net.Income.Mil") FROM top_companies WHERE Sector='Technology'
--? What's Evergreen International's market cap?
SELECT "Market.Value.Mil" FROM top_companies WHERE Company='Evergreen International'
--? total employees in retail
SELECT sum("Num.Employees") FROM top_companies WHERE Sector='Retailing'
--? companies founded since 2000, how many
SELECT count(*) FROM top_companies WHERE "Year.Founded">=2000
--? number of companies per state
SELECT count(*) FROM top_companies GROUP BY "HQ.State"
--? Combined assets of New York financials
SELECT sum("Total.Assets.Mil") FROM top_companies WHERE Sector='Financials' AND "HQ.State"='New York'
--? How many firms are in the red?
SELECT count(*) FROM top_companies WHERE "Net.Income.Mil"<0
--? Who has the biggest workforce?
/*first*/ SELECT Company FROM top_companies ORDER BY "Num.Employees" DESC
--? what does the typical boss get paid
SELECT avg("CEO.Comp.Mil") FROM top_companies
SELECT median("CEO.Comp.Mil") FROM top_companies
--? how many are on the list for the first time
SELECT count(*) FROM top_companies WHERE Newcomer='yes'
--? What percent have a female CEO?
/*among*/ SELECT avg(("CEO.Woman"='yes')::INT) FROM top_companies
--? Profit margin by sector
SELECT sum("Net.Income.Mil")/sum("Revenue.Mil") FROM top_companies GROUP BY Sector
SELECT avg("Net.Income.Mil"/"Revenue.Mil") FROM top_companies GROUP BY Sector
--? energy's share of total revenue
/*among*/ SELECT sum("Revenue.Mil") FILTER(Sector='Energy')/sum("Revenue.Mil") FROM top_companies
--? Is total revenue up on the previous year?
/*among*/ SELECT sum("Revenue.Mil"),sum("Prev.Year.Revenue.Mil") FROM top_companies
/*among*/ SELECT sum("Revenue.Mil")-sum("Prev.Year.Revenue.Mil") FROM top_companies
/*among*/ SELECT sum("Revenue.Mil")/sum("Prev.Year.Revenue.Mil")-1 FROM top_companies
--? California vs Texas total market value
/*among*/ SELECT sum("Market.Value.Mil") FROM top_companies WHERE "HQ.State" IN ('California','Texas') GROUP BY "HQ.State"
--? Are women CEOs paid less than men?
/*among*/ SELECT avg("CEO.Comp.Mil") FROM top_companies GROUP BY "CEO.Woman"
/*among*/ SELECT median("CEO.Comp.Mil") FROM top_companies GROUP BY "CEO.Woman"
--? Top 10 companies by profit
SELECT Company FROM top_companies ORDER BY "Net.Income.Mil" DESC LIMIT 10
--? Which city has the most headquarters?
/*first*/ SELECT "HQ.City" FROM top_companies GROUP BY 1 ORDER BY count(*) DESC
--? Top 10 companies by profit >> health care only
SELECT Company FROM top_companies WHERE Sector='Health Care' ORDER BY "Net.Income.Mil" DESC LIMIT 10
--? How many companies are based in Texas? >> and Ohio
SELECT count(*) FROM top_companies WHERE "HQ.State"='Ohio'
--? Total revenue by sector >> same for employees
SELECT sum("Num.Employees") FROM top_companies GROUP BY Sector
--? Who spends the most on R&D?
--? total tax paid by energy companies
