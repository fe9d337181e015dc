-- today: 2024-08-12
-- weight: 3
CREATE TABLE _c AS SELECT i,['Ar','Bel','Cor','Dan','El','Fal','Gal','Hel','Ind','Jas','Kor','Lum','Mar','Nov','Or','Pra','Quin','Ros','Sol','Tal'][i%20+1]||['vex','tona','dex','mark','ion','tera','wick','lux','gen','vanta','corp','bury','tis','nex','ora'][i//20+1] n,round(9000+290000*rnd(i,'r')**5+6000*rnd(i,'q'),1) r FROM range(300) t(i);
CREATE TABLE top300_2024 AS SELECT row_number() OVER (ORDER BY r DESC) "Rank",n "Company",pick(i,'s',['Financials','Energy','Technology','Retailing','Health Care','Motor Vehicles & Parts','Food, Beverages & Tobacco','Aerospace & Defense','Telecommunications']) "Sector",pick(i,'c',['U.S.','China','Japan','Germany','France','Britain','South Korea','Canada','Switzerland','India']) "HQ Country",r "Revenues ($M)",round(-14+42*rnd(i,'g'),1) "Revenue % Change",round(r*(-.035+.2*rnd(i,'p')),1) "Profits ($M)",CASE WHEN "Profits ($M)">0 THEN round(-50+140*rnd(i,'h'),1) END "Profit % Change",round(r*(.7+2*rnd(i,'a'))*if("Sector"='Financials',6,1),1) "Assets ($M)",CASE WHEN rnd(i,'o')<.85 THEN round(r*(.4+3*rnd(i,'m')),1) END "Market Value as of Mar 28 ($M)",round(r*(.8+3.5*rnd(i,'e')))::INT "Employees",CASE WHEN rnd(i,'o')<.85 THEN 'Public' WHEN rnd(i,'o')<.93 THEN 'State-owned' ELSE 'Private' END "Ownership",if(rnd(i,'f')<.11,'yes','no') "Female CEO",if(rnd(i,'n')<.07 AND r<40000,'yes','no') "Newcomer to List",if("Newcomer to List"='yes',1,num(i,'y',2,30)) "Years on List",num(i,'z',1850,1992) "Founded" FROM _c ORDER BY 1;
--? How many Japanese companies are on the list?
SELECT count(*) FROM top300_2024 WHERE "HQ Country"='Japan'
--? total revenue by sector
SELECT sum("Revenues ($M)") FROM top300_2024 GROUP BY Sector
--? Where does Novtera rank?
SELECT Rank FROM top300_2024 WHERE Company='Novtera'
--? Combined profit of the German companies
SELECT sum("Profits ($M)") FROM top300_2024 WHERE "HQ Country"='Germany'
--? average headcount in retail
SELECT avg(Employees) FROM top300_2024 WHERE Sector='Retailing'
--? Lumdex sales
SELECT "Revenues ($M)" FROM top300_2024 WHERE Company='Lumdex'
--? How many companies have revenue over $100 billion?
SELECT count(*) FROM top300_2024 WHERE "Revenues ($M)">100000
--? Who's new on the list?
SELECT Company FROM top300_2024 WHERE "Newcomer to List"='yes'
--? How many firms lost money?
SELECT count(*) FROM top300_2024 WHERE "Profits ($M)"<0
--? Which carmaker is worth the most?
/*first*/ SELECT Company FROM top300_2024 WHERE Sector LIKE 'Motor%' ORDER BY "Market Value as of Mar 28 ($M)" DESC
--? who's growing fastest
/*first*/ SELECT Company FROM top300_2024 ORDER BY "Revenue % Change" DESC
--? How many people work for the Swiss firms?
SELECT sum(Employees) FROM top300_2024 WHERE "HQ Country"='Switzerland'
--? What percent are run by women?
/*among*/ SELECT avg(("Female CEO"='yes')::INT) FROM top300_2024
--? Profit margin by sector
SELECT sum("Profits ($M)")/sum("Revenues ($M)") FROM top300_2024 GROUP BY Sector
SELECT avg("Profits ($M)"/"Revenues ($M)") FROM top300_2024 GROUP BY Sector
--? US share of total revenue
/*among*/ SELECT sum("Revenues ($M)") FILTER("HQ Country"='U.S.')/sum("Revenues ($M)") FROM top300_2024
--? Does China have more companies than the US?
/*among*/ SELECT count(*) FROM top300_2024 WHERE "HQ Country" IN ('China','U.S.') GROUP BY "HQ Country"
--? tech vs energy total profits
/*among*/ SELECT sum("Profits ($M)") FROM top300_2024 WHERE Sector IN ('Technology','Energy') GROUP BY Sector
--? Compare Arvex and Belmark on assets
/*among*/ SELECT "Assets ($M)" FROM top300_2024 WHERE Company IN ('Arvex','Belmark')
--? Top 5 employers
SELECT Company FROM top300_2024 ORDER BY Employees DESC LIMIT 5
--? Which French company made the most profit?
/*first*/ SELECT Company FROM top300_2024 WHERE "HQ Country"='France' ORDER BY "Profits ($M)" DESC
--? Top 5 employers >> in health care
SELECT Company FROM top300_2024 WHERE Sector='Health Care' ORDER BY Employees DESC LIMIT 5
--? How many Japanese companies are on the list? >> and the UK?
SELECT count(*) FROM top300_2024 WHERE "HQ Country"='Britain'
--? Lumdex sales >> and profit
SELECT "Profits ($M)" FROM top300_2024 WHERE Company='Lumdex'
--? Which CEO is paid the most?
--? How much debt does Cordex carry?
