-- today: 2025-07-21
-- weight: 3
-- offers: false
CREATE TABLE _b AS SELECT q,l,r, q*100+l*10+r k, round([5200,3100,2400,1500,700,450][l+1]*[1,.6,.8][r+1]*(1+q*.02)*(.92+.16*rnd(k,'g')))*1000 g, round(g*(.9+.06*rnd(k,'e'))) e, round(e*([.68,.55,.5,.45,.6,.35][l+1]+.25*(rnd(k,'c')-.4))) c FROM range(14) a(q), range(6) b(l), range(3) d(r);
CREATE TABLE underwriting_results AS SELECT last_day(DATE '2022-03-01'+to_months(3*q::INT)) quarter_end, 2022+q//4 fiscal_year, 'Q'||(q%4+1) fiscal_quarter, ['Motor','Home','Commercial Property','Liability','Marine','Cyber'][l+1] line_of_business, if(l<2,'Personal','Commercial') division, ['Ontario','Quebec','Alberta'][r+1] province, ['Gross Written Premium','Earned Premium','Claims Incurred','Commissions','Operating Expenses','Claims Reported','Policies Sold'][m+1] metric, if(m<5,'CAD','count') unit, [g,e,c,round(g*.14),round(g*(.11+.04*rnd(k,'o'))),round(c/[6500,9000,30000,42000,25000,60000][l+1]),round(g/[1500,1100,6000,4000,5000,3500][l+1])][m+1]::BIGINT "value" FROM _b, range(7) x(m) ORDER BY q,l,r,m;
--? Gross written premium in 2024
SELECT sum(value) FROM underwriting_results WHERE metric='Gross Written Premium' AND fiscal_year=2024
--? claims incurred by line this year
SELECT sum(value) FROM underwriting_results WHERE metric='Claims Incurred' AND fiscal_year=2025 GROUP BY line_of_business
--? How many policies did we sell last quarter?
SELECT sum(value) FROM underwriting_results WHERE metric='Policies Sold' AND quarter_end='2025-06-30'
--? Operating expenses by province 2023
SELECT sum(value) FROM underwriting_results WHERE metric='Operating Expenses' AND fiscal_year=2023 GROUP BY province
--? earned premium for home in Quebec
SELECT sum(value) FROM underwriting_results WHERE metric='Earned Premium' AND line_of_business='Home' AND province='Quebec'
--? How many marine claims were reported in 2024?
SELECT sum(value) FROM underwriting_results WHERE metric='Claims Reported' AND line_of_business='Marine' AND fiscal_year=2024
--? commissions by division
SELECT sum(value) FROM underwriting_results WHERE metric='Commissions' GROUP BY division
--? GWP year to date
SELECT sum(value) FROM underwriting_results WHERE metric='Gross Written Premium' AND fiscal_year=2025
--? What did we pay brokers last year?
SELECT sum(value) FROM underwriting_results WHERE metric='Commissions' AND fiscal_year=2024
--? how much did car accidents cost us in 2024
SELECT sum(value) FROM underwriting_results WHERE metric='Claims Incurred' AND fiscal_year=2024 AND line_of_business='Motor'
--? What are our overheads this year?
SELECT sum(value) FROM underwriting_results WHERE metric='Operating Expenses' AND fiscal_year=2025
--? Where do we write the most business?
/*first*/ SELECT province FROM underwriting_results WHERE metric='Gross Written Premium' GROUP BY 1 ORDER BY sum(value) DESC
/*first*/ SELECT line_of_business FROM underwriting_results WHERE metric='Gross Written Premium' GROUP BY 1 ORDER BY sum(value) DESC
--? Loss ratio in 2024
/*among*/ SELECT sum(value) FILTER(metric='Claims Incurred')/sum(value) FILTER(metric='Earned Premium') FROM underwriting_results WHERE fiscal_year=2024
--? what share of written premium is cyber
/*among*/ SELECT sum(value) FILTER(line_of_business='Cyber')/sum(value) FROM underwriting_results WHERE metric='Gross Written Premium'
--? Commissions as a percent of gross written premium
/*among*/ SELECT sum(value) FILTER(metric='Commissions')/sum(value) FILTER(metric='Gross Written Premium') FROM underwriting_results
--? earned premium by year
SELECT sum(value) FROM underwriting_results WHERE metric='Earned Premium' GROUP BY fiscal_year
--? How much did written premium grow from 2023 to 2024?
/*among*/ SELECT sum(value) FILTER(fiscal_year=2024)/sum(value) FILTER(fiscal_year=2023)-1 FROM underwriting_results WHERE metric='Gross Written Premium'
/*among*/ SELECT sum(value) FILTER(fiscal_year=2024)-sum(value) FILTER(fiscal_year=2023) FROM underwriting_results WHERE metric='Gross Written Premium'
--? Ontario vs Alberta policies sold this year
/*among*/ SELECT sum(value) FROM underwriting_results WHERE metric='Policies Sold' AND fiscal_year=2025 AND province<>'Quebec' GROUP BY province
--? Top 3 lines by claims incurred
SELECT line_of_business FROM underwriting_results WHERE metric='Claims Incurred' GROUP BY 1 ORDER BY sum(value) DESC LIMIT 3
--? which province sold the fewest policies in 2024
/*first*/ SELECT province FROM underwriting_results WHERE metric='Policies Sold' AND fiscal_year=2024 GROUP BY 1 ORDER BY sum(value)
--? Gross written premium in 2024 >> by quarter
SELECT sum(value) FROM underwriting_results WHERE metric='Gross Written Premium' AND fiscal_year=2024 GROUP BY fiscal_quarter
--? Operating expenses by province 2023 >> same for commissions
SELECT sum(value) FROM underwriting_results WHERE metric='Commissions' AND fiscal_year=2023 GROUP BY province
--? How many marine claims were reported in 2024? >> and liability?
SELECT sum(value) FROM underwriting_results WHERE metric='Claims Reported' AND line_of_business='Liability' AND fiscal_year=2024
--? Investment income last year
--? written premium in British Columbia
