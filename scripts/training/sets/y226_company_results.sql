-- today: 2025-02-20
-- weight: 3
CREATE TABLE _q AS SELECT n,s,y,q,n||y||q k,round(b*(1+g)**(y-2019)*(0.88+0.24*rnd(k,'r')))::INT rev,round(rev*(c+0.05*rnd(k,'c')))::INT cogs,round(rev*(0.15+0.1*rnd(k,'o')))::INT opx,round(rev*0.08*rnd(n,'rd')+rev*0.01)::INT rd,round((rev-cogs-opx-rd)*0.76)::INT ni,round(b*(0.4+rnd(k,'ca')))::INT cash,round(b*(0.5+2*rnd(n,'d')+0.4*rnd(k,'d')))::INT debt,round(b*(3+3*rnd(n,'e'))*(1+g/2)**(y-2019+q/4))::INT emp FROM (VALUES ('Northgate Retail','Retail',2400,0.03,0.66),('Pellam Stores','Retail',1300,-0.02,0.68),('Skylark Airways','Transport',1800,0.05,0.82),('Tern Freight','Transport',700,0.06,0.6),('Quillon Systems','Software',520,0.22,0.25),('Vantix','Software',260,0.3,0.32),('Marlow Steel','Industrials',1500,0.01,0.64),('Oakum Engineering','Industrials',880,0.04,0.55),('Halcyon Bio','Pharma',410,0.12,0.3),('Rydal Labs','Pharma',960,0.07,0.36)) t(n,s,b,g,c),range(2019,2025) a(y),range(1,5) z(q);
CREATE TABLE reported_results AS SELECT * FROM (SELECT n companyName,s industry,y fiscalYear,'Q'||q fiscalPeriod,last_day(make_date(y,q*3,1)) periodEnd,'USD millions' reportedIn,rev revenue,cogs costOfRevenue,opx sgaExpense,rd researchAndDevelopment,rev-cogs-opx-rd operatingIncome,ni netIncome,cash cashAndEquivalents,debt totalDebt,emp employees FROM _q UNION ALL SELECT n,s,y,'FY',make_date(y,12,31),'USD millions',sum(rev)::INT,sum(cogs)::INT,sum(opx)::INT,sum(rd)::INT,sum(rev-cogs-opx-rd)::INT,sum(ni)::INT,arg_max(cash,q),arg_max(debt,q),arg_max(emp,q) FROM _q GROUP BY n,s,y) ORDER BY 1,5,4 DESC;
--? Northgate revenue in 2024
SELECT revenue FROM reported_results WHERE companyName='Northgate Retail' AND fiscalYear=2024 AND fiscalPeriod='FY'
--? Net income by company last year
SELECT netIncome FROM reported_results WHERE fiscalYear=2024 AND fiscalPeriod='FY'
--? What was Vantix's revenue in Q3 2024?
SELECT revenue FROM reported_results WHERE companyName='Vantix' AND fiscalYear=2024 AND fiscalPeriod='Q3'
--? total revenue by industry for 2023
SELECT sum(revenue) FROM reported_results WHERE fiscalYear=2023 AND fiscalPeriod='FY' GROUP BY industry
--? How many companies do we cover?
SELECT count(DISTINCT companyName) FROM reported_results
--? How much cash does Marlow Steel have?
SELECT arg_max(cashAndEquivalents,periodEnd) FROM reported_results WHERE companyName='Marlow Steel'
--? pharma R&D spend 2022
SELECT sum(researchAndDevelopment) FROM reported_results WHERE industry='Pharma' AND fiscalYear=2022 AND fiscalPeriod='FY'
--? who was in the red last year?
SELECT companyName FROM reported_results WHERE fiscalYear=2024 AND fiscalPeriod='FY' AND netIncome<0
--? How many people work at Tern?
SELECT arg_max(employees,periodEnd) FROM reported_results WHERE companyName='Tern Freight'
--? Quillon's bottom line in 2023
SELECT netIncome FROM reported_results WHERE companyName='Quillon Systems' AND fiscalYear=2023 AND fiscalPeriod='FY'
--? who owes the most?
/*first*/ SELECT companyName FROM reported_results GROUP BY 1 ORDER BY arg_max(totalDebt,periodEnd) DESC
--? What was Rydal's EBIT last quarter?
SELECT operatingIncome FROM reported_results WHERE companyName='Rydal Labs' AND fiscalYear=2024 AND fiscalPeriod='Q4'
--? Oakum net margin 2024
/*among*/ SELECT netIncome/revenue FROM reported_results WHERE companyName='Oakum Engineering' AND fiscalYear=2024 AND fiscalPeriod='FY'
--? What share of 2024 revenue came from software companies?
/*among*/ SELECT sum(revenue) FILTER (industry='Software')/sum(revenue) FROM reported_results WHERE fiscalYear=2024 AND fiscalPeriod='FY'
--? gross margin by company in 2023
SELECT 1-costOfRevenue/revenue FROM reported_results WHERE fiscalYear=2023 AND fiscalPeriod='FY'
--? Skylark revenue by year
SELECT revenue FROM reported_results WHERE companyName='Skylark Airways' AND fiscalPeriod='FY'
--? How much did Vantix's sales grow from 2022 to 2024?
/*among*/ SELECT revenue FROM reported_results WHERE companyName='Vantix' AND fiscalPeriod='FY' AND fiscalYear IN (2022,2024)
/*among*/ SELECT arg_max(revenue,fiscalYear)-arg_min(revenue,fiscalYear) FROM reported_results WHERE companyName='Vantix' AND fiscalPeriod='FY' AND fiscalYear IN (2022,2024)
/*among*/ SELECT arg_max(revenue,fiscalYear)/arg_min(revenue,fiscalYear)-1 FROM reported_results WHERE companyName='Vantix' AND fiscalPeriod='FY' AND fiscalYear IN (2022,2024)
--? Northgate vs Pellam operating income in 2024
/*among*/ SELECT operatingIncome FROM reported_results WHERE industry='Retail' AND fiscalYear=2024 AND fiscalPeriod='FY'
--? Top 3 companies by revenue in 2024
SELECT companyName FROM reported_results WHERE fiscalYear=2024 AND fiscalPeriod='FY' ORDER BY revenue DESC LIMIT 3
--? Which year was Marlow's net income highest?
/*first*/ SELECT fiscalYear FROM reported_results WHERE companyName='Marlow Steel' AND fiscalPeriod='FY' ORDER BY netIncome DESC
--? Northgate revenue in 2024 >> split by quarter
SELECT revenue FROM reported_results WHERE companyName='Northgate Retail' AND fiscalYear=2024 AND fiscalPeriod<>'FY'
--? Net income by company last year >> and all together?
SELECT sum(netIncome) FROM reported_results WHERE fiscalYear=2024 AND fiscalPeriod='FY'
--? How much cash does Marlow Steel have? >> and debt?
SELECT arg_max(totalDebt,periodEnd) FROM reported_results WHERE companyName='Marlow Steel'
--? Quillon earnings per share 2024
--? How much of Northgate's revenue comes from Europe?
