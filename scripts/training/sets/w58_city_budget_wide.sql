-- today: 2025-08-20
CREATE TABLE expenditures AS SELECT (100+d*10)||'-'||v||'-'||(5000+o*100) AS "Account String", CASE WHEN d=7 THEN 'Water Enterprise' WHEN v=4 THEN 'Grants Fund' ELSE 'General Fund' END AS "Fund", ['Police','Fire','Public Works','Parks & Recreation','Library','Finance','Water Utility','Planning'][d] AS "Department", ['Administration','Operations','Support Services','Special Projects'][v] AS "Division", CASE WHEN o<=4 THEN 'Personnel' WHEN o=10 THEN 'Capital' ELSE 'Operating' END AS "Expense Class", ['Salaries','Overtime','Health Insurance','Pension','Contracted Services','Supplies','Fuel','Utilities','Travel & Training','Vehicles & Equipment'][o] AS "Line Item", round(b*(.85+rnd(k,'1')*.15))::BIGINT AS "FY22 Actual", round(b*(.9+rnd(k,'2')*.15))::BIGINT AS "FY23 Actual", round(b*(.94+rnd(k,'3')*.15))::BIGINT AS "FY24 Actual", round(b*1.08,-2)::BIGINT AS "FY25 Budget", round(b*(.95+rnd(k,'4')*.2+if(o=2,.25,0)+if(d<3,.04,0)))::BIGINT AS "FY25 Actual", round(b*(1.07+rnd(k,'5')*.12),-2)::BIGINT AS "FY26 Proposed", if(o=1,round(b/72000,1),NULL) AS "FTE" FROM (SELECT *, d*1000+v*100+o k, [9,6,5,2.4,1.2,1,4,.7][d]*[.4,2,.7,.25][v]*[900,90,170,200,210,60,25,40,9,120][o]*1000*(.7+rnd(d*1000+v*100+o,'b')*.6) b FROM range(1,9) x(d),range(1,5) y(v),range(1,11) z(o)) ORDER BY k;
--? Total FY25 budget
SELECT sum("FY25 Budget") FROM expenditures
--? FY25 spending by department
SELECT sum("FY25 Actual") FROM expenditures GROUP BY Department
--? What did Police spend on overtime in FY24?
SELECT sum("FY24 Actual") FROM expenditures WHERE Department='Police' AND "Line Item"='Overtime'
--? proposed budget for the library
SELECT sum("FY26 Proposed") FROM expenditures WHERE Department='Library'
--? How much did we spend on fuel in 2023?
SELECT sum("FY23 Actual") FROM expenditures WHERE "Line Item"='Fuel'
--? FTE by fund
SELECT sum(FTE) FROM expenditures GROUP BY Fund
--? general fund capital budget FY25
SELECT sum("FY25 Budget") FROM expenditures WHERE Fund='General Fund' AND "Expense Class"='Capital'
--? How many people work for Fire?
SELECT sum(FTE) FROM expenditures WHERE Department='Fire'
--? who blew their budget by the most in FY25
/*first*/ SELECT Department FROM expenditures GROUP BY 1 ORDER BY sum("FY25 Actual"-"FY25 Budget") DESC
--? What did retirement contributions cost us in FY25?
SELECT sum("FY25 Actual") FROM expenditures WHERE "Line Item"='Pension'
--? how much are the cops asking for
SELECT sum("FY26 Proposed") FROM expenditures WHERE Department='Police'
--? What did we pay outside firms in FY24?
SELECT sum("FY24 Actual") FROM expenditures WHERE "Line Item"='Contracted Services'
--? What share of FY25 spending is personnel?
/*among*/ SELECT sum("FY25 Actual") FILTER("Expense Class"='Personnel')/sum("FY25 Actual") FROM expenditures
--? percent of FY25 budget used by department
SELECT sum("FY25 Actual")/sum("FY25 Budget") FROM expenditures GROUP BY Department
--? FY25 actual salaries per FTE
SELECT sum("FY25 Actual")/sum(FTE) FROM expenditures WHERE "Line Item"='Salaries'
--? How has overtime spending moved over the years?
SELECT sum("FY22 Actual"),sum("FY23 Actual"),sum("FY24 Actual"),sum("FY25 Actual") FROM expenditures WHERE "Line Item"='Overtime'
SELECT unnest([sum("FY22 Actual"),sum("FY23 Actual"),sum("FY24 Actual"),sum("FY25 Actual")]) FROM expenditures WHERE "Line Item"='Overtime'
--? Did Public Works stay within budget in FY25?
/*among*/ SELECT sum("FY25 Actual"),sum("FY25 Budget") FROM expenditures WHERE Department='Public Works'
/*among*/ SELECT sum("FY25 Actual"-"FY25 Budget") FROM expenditures WHERE Department='Public Works'
/*among*/ SELECT sum("FY25 Budget"-"FY25 Actual") FROM expenditures WHERE Department='Public Works'
--? growth in spending from FY22 to FY25
/*among*/ SELECT sum("FY22 Actual"),sum("FY25 Actual") FROM expenditures
/*among*/ SELECT sum("FY25 Actual")-sum("FY22 Actual") FROM expenditures
/*among*/ SELECT sum("FY25 Actual")/sum("FY22 Actual")-1 FROM expenditures
--? Top 3 line items in the FY26 proposal
SELECT "Line Item" FROM expenditures GROUP BY 1 ORDER BY sum("FY26 Proposed") DESC LIMIT 3
--? which department spent least in FY24
/*first*/ SELECT Department FROM expenditures GROUP BY 1 ORDER BY sum("FY24 Actual")
--? What did Police spend on overtime in FY24? >> and FY25?
SELECT sum("FY25 Actual") FROM expenditures WHERE Department='Police' AND "Line Item"='Overtime'
--? proposed budget for the library >> by division
SELECT sum("FY26 Proposed") FROM expenditures WHERE Department='Library' GROUP BY Division
--? Total FY25 budget >> without the water utility
SELECT sum("FY25 Budget") FROM expenditures WHERE Department<>'Water Utility'
--? How much property tax did we collect in FY25?
--? police spending by month
